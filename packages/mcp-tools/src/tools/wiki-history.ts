import { type DiffLine, formatRef, operations } from '@wiki/core/api';
import * as z from 'zod';
import { fitList, partOf } from '../budget.ts';
import { defineTool } from '../tool.ts';
import { count, facts, oneLine, shortTime } from '../wording.ts';

const { diff, listAuthors, listChanges, listRevisions } = operations;

const SIGNS = { context: ' ', added: '+', removed: '-' };

const numbered = (line: DiffLine) =>
  `${line.old_line ?? '.'} ${line.new_line ?? '.'} ${SIGNS[line.type]}${line.text}`;

export const historyTools = [
  defineTool({
    name: 'wiki_list_revisions',
    title: 'List revisions',
    description: "List a page's revisions, newest first, across moves and deletions.",
    input: listRevisions.input,
    operations: [listRevisions],
    run: (wiki, input) =>
      fitList(
        input.limit,
        (limit) => wiki.call(listRevisions, { ...input, limit }),
        ({ items, current_rev }) => [
          ...(current_rev === null ? ['No page lives at this path now.'] : []),
          ...items.map((item) =>
            facts(
              formatRef(item),
              shortTime(item.time),
              item.author,
              `${item.size} bytes`,
              item.purged && 'purged',
              oneLine(item.comment),
              item.earlier &&
                `before it, ${formatRef(item.earlier)} stood here, with its own history`,
            ),
          ),
        ],
      ),
  }),

  defineTool({
    name: 'wiki_diff',
    title: 'Compare revisions',
    description: 'Compare two revisions; by default the previous and the current one.',
    input: diff.input.extend({
      offset: z.int().min(0).optional().describe('Where to go on after a cut'),
    }),
    operations: [diff],
    async run(wiki, { offset, ...input }) {
      const { from, to, added, removed, patch, hunks } = await wiki.call(diff, input);
      const heading = `${formatRef(from)} → ${formatRef(to)}: ${count(added, 'line')} added, ${removed} removed`;
      const body = patch ?? hunks?.map((hunk) => hunk.map(numbered).join('\n')).join('\n…\n');
      if (!body) return heading;
      const { text, end, total } = partOf(body, offset);
      const next = JSON.stringify({
        path: to.path,
        from: from.rev > 0 ? formatRef(from) : undefined,
        to: to.rev,
        format: input.format,
        offset: end,
      });
      return `${heading}\n${text}${end < total ? `\n[CUT. Go on with ${next}.]` : ''}`;
    },
  }),

  defineTool({
    name: 'wiki_changes',
    title: 'Follow changes',
    description:
      'Every create, update, delete, move and restore in commit order. Keep the cursor, and pass it later for what has happened since.',
    input: listChanges.input,
    operations: [listChanges],
    run: (wiki, input) =>
      fitList(
        input.limit,
        (limit) => wiki.call(listChanges, { ...input, limit }),
        ({ items, cursor, next_cursor }) => [
          ...items.map((change) =>
            facts(
              `${change.kind} ${formatRef(change)}${change.from ? ` from ${change.from}` : ''}`,
              shortTime(change.time),
              `${change.author} via ${change.via}`,
              `sha256 ${change.sha256}`,
              oneLine(change.comment, 100),
            ),
          ),
          ...(next_cursor === null
            ? [`[No more changes. Later, call with cursor "${cursor}"]`]
            : []),
        ],
      ),
  }),

  defineTool({
    name: 'wiki_list_authors',
    title: 'List authors',
    description: 'List who has written, with edit counts.',
    input: listAuthors.input,
    operations: [listAuthors],
    run: (wiki, input) =>
      fitList(
        input.limit,
        (limit) => wiki.call(listAuthors, { ...input, limit }),
        ({ items }) =>
          items.length > 0
            ? items.map(({ author, edits }) => facts(author, count(edits, 'edit')))
            : ['No authors.'],
      ),
  }),
];
