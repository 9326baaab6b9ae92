import type { WikiClient } from './commands.ts';
import { message, plain } from './message.ts';

const SHOWN = 10;

/** Undefined when nothing is due. */
export async function reminderText(
  wiki: WikiClient,
  repo: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { items, next_cursor } = await wiki.call('listReviews', { repo, limit: SHOWN }, signal);
  if (items.length === 0) return undefined;
  const count = next_cursor
    ? `More than ${SHOWN} reviews are`
    : items.length > 1
      ? `${items.length} reviews are`
      : 'One review is';
  return message([
    `${count} due in ${plain(repo)}:`,
    ...items.map(({ title }) => `- ${plain(title)}`),
  ]);
}
