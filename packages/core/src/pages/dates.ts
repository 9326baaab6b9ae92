import * as z from 'zod';
import { WikiError } from '../api/errors.ts';

/** Each form that is read, with how long its last unit lasts. */
const FORMS: [RegExp, milliseconds: number][] = [
  [/^\d{4}-\d\d-\d\d$/, 86_400_000],
  [/T\d\d:\d\d(Z|[+-].*)?$/, 60_000],
  [/T\d\d:\d\d:\d\d(Z|[+-].*)?$/, 1000],
];

/**
 * A date or time stands for the whole of its last unit, so a time that was printed to the second
 * still names its revision. Without a zone it is UTC, on every machine.
 */
export function parseDate(given: string, edge: 'start' | 'end'): number {
  // In a query string, the + of a zone arrives as a space.
  const text = given
    .trim()
    .replace(/^(.{10}) /, '$1T')
    .replace(' ', '+');
  const span = FORMS.find(([form]) => form.test(text))?.[1] ?? 1;
  const timed = text.includes('T') ? text : `${text}T00:00`;
  const zoned = /(Z|[+-]\d\d:\d\d)$/.test(timed) ? timed : `${timed}Z`;
  const full = zoned.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00');
  if (z.iso.datetime({ offset: true }).safeParse(full).success)
    return Date.parse(full) + (edge === 'end' ? span - 1 : 0);
  throw new WikiError(
    'VALIDATION',
    `${JSON.stringify(given)} is not an ISO date. Write 2026-03-16 or 2026-03-16T14:30:00Z.`,
  );
}

export const isoTime = (time: number): string => new Date(time).toISOString();
