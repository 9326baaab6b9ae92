import * as z from 'zod';
import { WikiError } from '../api/errors.ts';

const DAY_MS = 86_400_000;

/** A bare date stands for its whole day. A date or time without a zone is UTC on every machine. */
export function parseDate(given: string, edge: 'start' | 'end'): number {
  const text = given.trim().replace(' ', 'T');
  if (z.iso.date().safeParse(text).success)
    return Date.parse(text) + (edge === 'end' ? DAY_MS - 1 : 0);
  const zoned = /(Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`;
  const withSeconds = zoned.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00');
  if (z.iso.datetime({ offset: true }).safeParse(withSeconds).success)
    return Date.parse(withSeconds);
  throw new WikiError(
    'VALIDATION',
    `${JSON.stringify(given)} is not an ISO date. Write 2026-03-16 or 2026-03-16T14:30:00Z.`,
  );
}

export const isoTime = (time: number): string => new Date(time).toISOString();
