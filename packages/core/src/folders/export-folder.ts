import { lstatSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { PageSummary } from '../api/common.ts';
import { type ErrorCode, WikiError } from '../api/errors.ts';
import { LIMITS } from '../api/limits.ts';
import type { Caller } from '../api/operation.ts';
import { getPage, listPages, tree } from '../api/reading.ts';
import { startPace } from '../pacing.ts';
import { escapePath } from './file-names.ts';
import { byFile, causeOf, emptyReport, type FolderReport } from './report.ts';
import { holdsPage, makeFolders, replaceFile } from './write-file.ts';

/** Enough to overlap the waits for the disk and for a remote wiki. */
const WRITERS = 8;
/** These concern one page. Any other error from the wiki would only repeat, so it ends the export. */
const PAGE_ERRORS: ErrorCode[] = ['NOT_FOUND', 'PURGED', 'CORRUPT'];

export interface ExportOptions {
  /** Only this subtree. Its files keep their whole paths. */
  prefix?: string;
  /** Also replace files that differ from their pages. */
  overwrite?: boolean;
  onProgress?(done: number, total: number): void;
}

interface Job {
  caller: Caller;
  directory: string;
  overwrite: boolean;
}

type Outcome = 'created' | 'updated' | 'unchanged' | { reason: string };

/** Writes each current page as a file. It never deletes one. */
export async function exportFolder(
  caller: Caller,
  directory: string,
  { prefix, overwrite = false, onProgress }: ExportOptions = {},
): Promise<FolderReport> {
  const list = (cursor?: string) =>
    caller.call(listPages, { prefix, cursor, limit: LIMITS.listItems });
  let listed = await list();
  const total = listed.next_cursor
    ? (await caller.call(tree, { path: prefix, limit: 1 })).pages
    : listed.items.length;
  await mkdir(directory, { recursive: true }).catch((cause: unknown) => {
    const problem = `Cannot export to ${JSON.stringify(directory)}: ${causeOf(cause)}.`;
    throw new WikiError(
      'VALIDATION',
      `${problem} Give a folder that you can write.`,
      {},
      { cause },
    );
  });

  const job: Job = { caller, directory, overwrite };
  const report = emptyReport();
  const pace = startPace();
  /** The latest file with each name, as a disk that ignores case and Unicode form sees names. */
  const lookalikes = new Map<string, { file: string; written: Promise<unknown> }>();
  let done = 0;
  onProgress?.(done, total);

  const write = async (page: PageSummary) => {
    const file = `${escapePath(page.path)}.md`;
    const folded = file.toUpperCase().normalize('NFD');
    const twin = lookalikes.get(folded);
    const written = Promise.resolve(twin?.written).then(() =>
      exportPage(job, page, file, twin?.file),
    );
    lookalikes.set(folded, { file, written });
    const outcome = await written;
    if (typeof outcome === 'string') report[outcome]++;
    else report.left_out.push({ file, ...outcome, markdown: true });
    done++;
    onProgress?.(done, Math.max(done, total));
    if (pace.due(256)) await pace.rest();
  };

  for (;;) {
    await forEachAtOnce(listed.items, write);
    if (!listed.next_cursor) break;
    listed = await list(listed.next_cursor);
  }
  if (done === 0 && prefix) {
    report.warnings.push({ file: prefix, message: 'There are no pages under this prefix.' });
  }
  report.left_out.sort(byFile);
  return report;
}

/** After a failure it starts no more, and lets those under way finish before it throws. */
async function forEachAtOnce<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const failures: unknown[] = [];
  const drain = async () => {
    for (const item of queue) {
      await work(item).catch((error: unknown) => failures.push(error));
      if (failures.length > 0) return;
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, drain));
  if (failures.length > 0) throw failures[0];
}

async function exportPage(
  { caller, directory, overwrite }: Job,
  page: PageSummary,
  file: string,
  twin?: string,
): Promise<Outcome> {
  const target = join(directory, file);
  try {
    makeFolders(directory, file);
    const existing = lstatSync(target, { throwIfNoEntry: false });
    if (existing) {
      if (holdsPage(target, page)) return 'unchanged';
      if (existing.isDirectory()) return { reason: 'A folder has its name. Move that away.' };
      if (twin && isSameFile(target, join(directory, twin))) {
        return { reason: `This disk takes it for ${twin}. Move one of the two pages.` };
      }
      if (!overwrite) {
        return { reason: 'The file differs from the page. Use --overwrite to replace it.' };
      }
    }
    const { content } = await caller.call(getPage, { path: page.path, rev: page.rev });
    await replaceFile(target, content, existing?.isFile() ? existing.mode : undefined);
    return existing ? 'updated' : 'created';
  } catch (error) {
    if (!(error instanceof WikiError))
      return { reason: `It cannot be written: ${causeOf(error)}.` };
    if (PAGE_ERRORS.includes(error.code)) return { reason: error.message };
    throw error;
  }
}

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((file) =>
    lstatSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  return a?.ino === b?.ino;
}
