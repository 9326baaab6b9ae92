import { visiblePath } from '../access/scope.ts';
import { WikiError } from '../api/errors.ts';
import type { OutputOf, ParsedInputOf } from '../api/operation.ts';
import type { PagePath } from '../api/paths.ts';
import { importPages } from '../api/writing.ts';
import { type Context, implement } from '../context.ts';
import { pacer } from '../pacing.ts';
import { sideTable } from '../store/side-table.ts';
import { checkContent, type Digest, sha256Of } from './digest.ts';
import { type Head, isLive } from './locate.ts';
import { saveRevision } from './save.ts';
import { type Transaction, transact } from './transaction.ts';

type Options = Omit<ParsedInputOf<typeof importPages>, 'pages'>;
type Result = OutputOf<typeof importPages>['results'][number];

/** The hash of the file last imported to each key. A page that still has it is nobody's work. */
const imported = sideTable<string>('imported');

interface File {
  name: PagePath;
  content: string;
  sha256: string;
  digest?: Digest;
  result: Result;
}

const leaveOut = (result: Result, reason: string) =>
  Object.assign(result, { outcome: 'left_out', messages: [reason] });

/** True for a fault of one file, as against one of the store, which ends the import. */
const isRefusal = (error: unknown): error is WikiError =>
  error instanceof WikiError && error.code !== 'UNAVAILABLE' && error.code !== 'CORRUPT';

function whyLeftAlone(
  head: Head | undefined,
  lastImported: string | undefined,
): string | undefined {
  if (!head) return undefined;
  const { state, author, sha256 } = head.page;
  if (state !== 'live') return `The page was ${state} by ${author}`;
  if (lastImported === undefined) return `A different page by ${author} is already there`;
  return sha256 === lastImported
    ? undefined
    : `The page was edited by ${author} since it was imported`;
}

async function saveFiles(
  transaction: Transaction,
  files: File[],
  { author, comment = 'Import', overwrite }: Options,
): Promise<void> {
  const pause = pacer();
  const ledger = await imported.getMany(
    transaction.read,
    files.map((file) => file.name.key),
  );
  for (const { name, content, sha256, digest, result } of files) {
    const head = await transaction.read.head(name.key);
    const same = isLive(head) && head.page.sha256 === sha256;
    const reason = same || overwrite ? undefined : whyLeftAlone(head, ledger.get(name.key));
    if (reason) {
      leaveOut(result, `${reason}; --overwrite replaces it.`);
      continue;
    }
    if (ledger.get(name.key) !== sha256) await imported.put(transaction.write, name.key, sha256);
    if (same) continue;
    const { warnings } = await saveRevision(transaction, {
      kind: 'import',
      name,
      head,
      content,
      digest,
      author,
      comment,
    });
    Object.assign(result, { outcome: isLive(head) ? 'updated' : 'created', messages: warnings });
    await pause();
  }
}

async function saveWhatCanBe(context: Context, files: File[], options: Options): Promise<void> {
  try {
    await transact(context, (transaction) => saveFiles(transaction, files, options));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    for (const file of files) {
      if (files.length === 1) leaveOut(file.result, error.message);
      else await saveWhatCanBe(context, [file], options);
    }
  }
}

export const importHandler = implement(importPages, async (context, { pages, ...options }) => {
  const files = new Map<string, File>();
  const results = pages.map(({ path, content }) => {
    const result: Result = { path, outcome: 'unchanged', messages: [] };
    try {
      const name = visiblePath(context, path);
      checkContent(content);
      if (files.has(name.key))
        throw new WikiError('VALIDATION', 'Another file has the same page path.');
      files.set(name.key, { name, content, sha256: sha256Of(content), result });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      leaveOut(result, error.message);
    }
    return result;
  });

  // Most of the work is reading the Markdown, which is done before other writers are kept waiting.
  const present = new Map(
    (await context.read.pagesByKey([...files.keys()])).map((page) => [page.key, page.sha256]),
  );
  const changed = [...files.values()].filter((file) => present.get(file.name.key) !== file.sha256);
  const digests = await context.digestPages(
    changed.map(({ name: { path }, content }) => ({ path, content })),
  );
  for (const [index, file] of changed.entries()) file.digest = digests[index];
  await saveWhatCanBe(context, [...files.values()], options);
  return { results };
});
