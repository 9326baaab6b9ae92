import { type Caller, formatRef, operations, type SavedPage, WikiError } from '@wiki/core/api';
import { toNumber, withWiki, writeCommand } from '../command.ts';
import { readContent } from '../input.ts';
import { print, warn } from '../output.ts';

const BASE_REV = [
  '--base-rev <rev>',
  'refuse if the page is no longer at this revision',
  toNumber,
] as const;
const ALLOW_SECRETS = ['--allow-secrets', 'save even what looks like a credential'] as const;

function printSaved(flags: { json?: boolean }, page: SavedPage): void {
  warn(page.warnings);
  print(flags, page, () => [
    `${formatRef(page)} ${page.changed ? (page.merged ? 'merged' : 'saved') : 'unchanged'}`,
  ]);
}

const currentRev = (wiki: Caller, path: string) =>
  wiki.call(operations.listRevisions, { path, limit: 1 }).then(
    (history) => history.current_rev,
    (error) =>
      error instanceof WikiError && error.code === 'NOT_FOUND' ? null : Promise.reject(error),
  );

const put = writeCommand('put', 'create or replace a page from a file or stdin')
  .argument('<path>', 'the page')
  .argument('[file]', 'default: stdin')
  .option(...BASE_REV)
  .option('--merge', 'with a stale --base-rev, merge if the changes do not overlap')
  .option('--create', 'only create; also at a path that a page has moved from')
  .option('--append', 'add the text to the end instead')
  .option('--section <heading>', 'replace, or append to, only this section')
  .option(...ALLOW_SECRETS)
  .action(
    async (
      path,
      file,
      { author, comment, baseRev, merge, create, append, section, allowSecrets, ...flags },
    ) => {
      const content = await readContent(file);
      const write = { path, author, comment, allow_secrets: allowSecrets };
      const saved = await withWiki(flags, async (wiki) => {
        const base_rev = create
          ? null
          : (baseRev ?? (append ? undefined : await currentRev(wiki, path)));
        if (base_rev === null && section === undefined)
          return wiki.call(operations.createPage, { ...write, content });
        const text = append ? { append: content } : { content };
        return wiki.call(operations.updatePage, {
          ...write,
          ...text,
          section,
          merge,
          base_rev: base_rev === null ? 1 : base_rev,
        });
      });
      printSaved(flags, saved);
    },
  );

const mv = writeCommand('mv', 'move a page or folder with all below it, and repoint links')
  .argument('<from>', 'the page or folder')
  .argument('<to>', 'its new path')
  .option('--dry-run', 'only show what would change')
  .action(async (from, to, { author, comment, dryRun, ...flags }) => {
    const report = await withWiki(flags, (wiki) =>
      wiki.call(operations.movePage, { from, to, author, comment, dry_run: dryRun }),
    );
    print(flags, report, ({ moved, relinked }) => [
      ...moved.map((page) => `${page.from} → ${formatRef(page)}`),
      ...relinked.flatMap((page) =>
        page.links.map(
          (link) => `${formatRef(page)} line ${link.line}: ${link.before} → ${link.after}`,
        ),
      ),
      ...(moved.length === 0 ? ['No change: the page is already there.'] : []),
      ...(dryRun ? ['Dry run: nothing was written.'] : []),
    ]);
  });

const rm = writeCommand('rm', 'delete a page, keeping its history and its children')
  .argument('<path>', 'the page')
  .option(...BASE_REV)
  .action(async (path, { author, comment, baseRev, ...flags }) => {
    const last = await withWiki(flags, (wiki) =>
      wiki.call(operations.deletePage, { path, author, comment, base_rev: baseRev }),
    );
    print(flags, last, () => [`${formatRef(last)} deleted`]);
  });

const restore = writeCommand(
  'restore',
  'save an old revision as the newest; revives a deleted page',
)
  .argument('<path>', 'the page')
  .requiredOption('--rev <rev>', 'a number, or path@rev from before a move')
  .option(...BASE_REV)
  .option(...ALLOW_SECRETS)
  .action(async (path, { rev, author, comment, baseRev, allowSecrets, ...flags }) => {
    const input = { path, rev, author, comment, base_rev: baseRev, allow_secrets: allowSecrets };
    printSaved(
      flags,
      await withWiki(flags, (wiki) => wiki.call(operations.restoreRevision, input)),
    );
  });

export const writingCommands = [put, mv, rm, restore];
