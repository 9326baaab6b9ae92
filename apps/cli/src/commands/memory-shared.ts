import { type Caller, formatRef } from '@wiki/core/api';
import type { MemoryRecord, Receipt } from '@wiki/memory/api';
import { requireWorkspace } from '@wiki/memory/workspace';
import { type StoreFlags, withWiki } from '../command.ts';
import { columns, print, shortTime, warn } from '../output.ts';

// What the commands that concern records share.

export const REPO_OPTION = [
  '--repo <name>',
  'a repository, or "personal" (default: WIKI_REPO, else this checkout)',
] as const;

export const withRepository = (
  flags: StoreFlags & { repo?: string },
  work: (wiki: Caller, repo: string) => Promise<void>,
): Promise<void> =>
  withWiki(flags, async (wiki) => work(wiki, (await requireWorkspace(wiki, flags.repo)).repo));

export const recordLine = (record: MemoryRecord): string =>
  columns(
    formatRef(record),
    record.status,
    shortTime(record.time),
    record.title,
    record.notices && `[${record.notices.join('; ')}]`,
  );

export function printReceipt(flags: { json?: boolean }, receipt: Receipt): void {
  print(flags, receipt, ({ status, also, similar }) => [
    `${formatRef(receipt)} ${status}`,
    ...also.map((page) => `${formatRef(page)} written`),
    ...similar.map((page) => `similar to ${formatRef(page)}  ${page.title}`),
  ]);
  warn(receipt.warnings);
}
