import { formatRef, operations } from '@wiki/core/api';
import { dataCommand, listCommand, withWiki } from '../command.ts';
import { columns, print, printList, shortTime } from '../output.ts';

const log = listCommand('log', "list a page's revisions, or with no path the wiki's recent changes")
  .argument('[path]', 'the page')
  .option('--prefix <path>', 'with no path: only changes in this subtree')
  .action((path, { data, json, prefix, ...paging }) =>
    withWiki({ data }, async (wiki) => {
      if (path === undefined) {
        const changes = await wiki.call(operations.listChanges, {
          ...paging,
          prefix,
          order: 'newest',
        });
        return printList({ json }, changes, ({ items }) =>
          items.map((item) =>
            columns(
              shortTime(item.time),
              item.kind.padEnd(7),
              formatRef(item),
              item.from && `from ${item.from}`,
              `${item.author} (${item.via})`,
              item.comment,
            ),
          ),
        );
      }
      printList(
        { json },
        await wiki.call(operations.listRevisions, { ...paging, path }),
        ({ items }) =>
          items.map((item) =>
            columns(
              formatRef(item),
              shortTime(item.time),
              `${item.author} (${item.via})`,
              item.purged && 'purged',
              item.comment,
            ),
          ),
      );
    }),
  );

const diff = dataCommand('diff', 'print a patch between two revisions')
  .argument('<path>', 'the page')
  .option('--from <rev>', 'a number or path@rev (default: the one before --to)')
  .option('--to <rev>', 'a number or path@rev (default: current)')
  .option('--stat', 'only count the lines')
  .action(async (path, { from, to, stat, ...flags }) => {
    const format = stat ? 'stat' : 'unified';
    const result = await withWiki(flags, (wiki) =>
      wiki.call(operations.diff, { path, from, to, format }),
    );
    if (result.patch !== undefined && !flags.json) process.stdout.write(result.patch);
    else print(flags, result, ({ added, removed }) => [`${added} added, ${removed} removed`]);
  });

const blame = listCommand('blame', 'say which revision wrote each line')
  .argument('<path>', 'the page, or path@rev')
  .action(async (path, { data, json, ...paging }) => {
    const runs = await withWiki({ data }, (wiki) =>
      wiki.call(operations.getBlame, { ...paging, path }),
    );
    printList({ json }, runs, ({ items }) =>
      items.flatMap((run) => [
        columns(formatRef(run), shortTime(run.time), run.author, run.comment),
        ...run.lines.map((text, index) => `${String(run.line + index).padStart(6)}  ${text}`),
      ]),
    );
  });

const authors = listCommand('authors', 'list authors with their edit counts')
  .argument('[prefix]', 'only in this subtree')
  .action(async (prefix, { data, json, ...paging }) => {
    const list = await withWiki({ data }, (wiki) =>
      wiki.call(operations.listAuthors, { ...paging, prefix }),
    );
    printList({ json }, list, ({ items }) =>
      items.map(({ author, edits }) => `${String(edits).padStart(6)}  ${author}`),
    );
  });

export const historyCommands = [log, diff, blame, authors];
