import { formatRef, operations } from '@wiki/core/api';
import { collect, dataCommand, listCommand, withWiki } from '../command.ts';
import { parseFields } from '../input.ts';
import { columns, print, printLines, printList } from '../output.ts';

const get = dataCommand('get', "print a page's text")
  .argument('<path>', 'the page, or path@rev')
  .option('--rev <rev>', 'an old revision')
  .option('--at <date>', 'as of an ISO date or time')
  .option('--section <heading>', 'only this section')
  .action(async (path, { rev, at, section, ...flags }) => {
    const page = await withWiki(flags, (wiki) =>
      wiki.call(operations.getPage, { path, rev, at, section }),
    );
    if (flags.json) return print(flags, page, () => []);
    printLines(
      [...(page.moved_from ? [`moved to ${page.path}`] : []), ...(page.notices ?? [])],
      process.stderr,
    );
    process.stdout.write(page.content);
  });

const search = listCommand(
  'search',
  'search pages; with no query, list the newest that pass the filters',
)
  .argument('[query...]', 'a question, keywords or "a phrase"; put -- before an -excluded word')
  .showHelpAfterError('To exclude a word, put -- before the query: wiki search -- cache -draft')
  .option('--prefix <path>', 'only this subtree')
  .option('--author <name>', 'created by')
  .option('--contributor <name>', 'edited by')
  .option('--since <date>', 'last changed on or after')
  .option('--until <date>', 'last changed on or before')
  .option('--tag <tag>', 'with this tag; may be repeated', collect)
  .option('--field <name=value>', 'with this frontmatter value; may be repeated', collect)
  .action(async (words, { data, json, tag, field, ...filters }) => {
    const input = {
      ...filters,
      query: words.join(' '),
      tags: tag,
      fields: field && parseFields(field),
    };
    const found = await withWiki({ data }, (wiki) => wiki.call(operations.search, input));
    printList({ json }, found, ({ items, corrections, notices = [] }) => [
      ...corrections.map(({ from, to }) => `Nothing matches "${from}"; corrected to "${to}".`),
      ...notices,
      ...items.flatMap((hit) => [
        columns(
          formatRef(hit),
          hit.title,
          hit.section !== hit.title && hit.section && `§ ${hit.section}`,
          hit.notices?.join('; '),
        ),
        `    ${hit.snippet}`,
      ]),
    ]);
    if (!json && found.items.length === 0) printLines(['No pages match.'], process.stderr);
  });

const ls = listCommand('ls', 'list pages')
  .argument('[prefix]', 'only this subtree')
  .option('--deleted', 'list deleted pages instead')
  .action(async (prefix, { data, json, ...input }) => {
    const list = await withWiki({ data }, (wiki) =>
      wiki.call(operations.listPages, { ...input, prefix }),
    );
    printList({ json }, list, ({ items }) =>
      items.map((page) => columns(formatRef(page), page.title)),
    );
  });

const tree = listCommand('tree', 'list one level of the tree')
  .argument('[path]', 'default: the root')
  .action(async (path, { data, json, ...input }) => {
    const list = await withWiki({ data }, (wiki) => wiki.call(operations.tree, { ...input, path }));
    printList({ json }, list, ({ items }) =>
      items.map((item) =>
        columns(
          item.rev === null ? `${item.path}/` : item.path,
          item.title,
          item.descendants > 0 && `(${item.descendants} below)`,
        ),
      ),
    );
  });

const outline = listCommand('outline', "list a page's headings")
  .argument('<path>', 'the page, or path@rev')
  .action(async (path, { data, json, ...input }) => {
    const list = await withWiki({ data }, (wiki) =>
      wiki.call(operations.getOutline, { ...input, path }),
    );
    printList({ json }, list, ({ items }) =>
      items.map(({ level, text, size }) => `${'#'.repeat(level)} ${text}  (${size} bytes)`),
    );
  });

const links = listCommand('links', "list a page's links and backlinks")
  .argument('<path>', 'the page, or path@rev')
  .action(async (path, { data, json, ...input }) => {
    const list = await withWiki({ data }, (wiki) =>
      wiki.call(operations.getLinks, { ...input, path }),
    );
    printList({ json }, list, ({ items }) =>
      items.map((link) =>
        columns(
          link.direction === 'out' ? '→' : '←',
          link.path,
          `line ${link.line}`,
          link.broken && 'broken',
        ),
      ),
    );
  });

const brokenLinks = dataCommand('broken-links', 'list every link that leads to no page')
  .argument('[prefix]', 'only in this subtree')
  .action((prefix, flags) =>
    withWiki(flags, async (wiki) => {
      let list = await wiki.call(operations.listBrokenLinks, { prefix });
      const found = [list.items];
      while (list.next_cursor !== null) {
        list = await wiki.call(operations.listBrokenLinks, { prefix, cursor: list.next_cursor });
        found.push(list.items);
      }
      print(flags, { ...list, items: found.flat() }, ({ items }) =>
        items.map((link) => `${link.path}:${link.line}  ${link.target}`),
      );
    }),
  );

export const readingCommands = [get, search, ls, tree, outline, links, brokenLinks];
