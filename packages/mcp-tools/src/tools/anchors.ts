import {
  anchorOperations,
  describeContext,
  describeNote,
  describeTotals,
  hasDrifted,
} from '@wiki/code/anchors/api';
import { attribution, type Caller, formatRef, WikiError } from '@wiki/core/api';
import * as z from 'zod';
import { fitList } from '../budget.ts';
import { defineTool } from '../tool.ts';
import { oneLine } from '../wording.ts';

const { checkAnchors, confirmAnchors, getCodeContext } = anchorOperations;

const reportInput = checkAnchors.input.pick({ path: true, repo: true, cursor: true });
const checkInput = reportInput.extend({
  confirm: z.boolean().optional().describe('The page at path still holds for the code as it is'),
  author: attribution.author,
  comment: attribution.comment,
});
type CheckInput = z.output<typeof checkInput>;

async function confirmPage(wiki: Caller, { path, repo, author, comment }: CheckInput) {
  if (path === undefined)
    throw new WikiError('VALIDATION', 'confirm needs path: the one page that you have verified.');
  const page = await wiki.call(confirmAnchors, { path, repo, author, comment });
  return [
    `${formatRef(page)} confirmed for ${oneLine(page.anchors.join(', '), 1000)}`,
    ...page.warnings.map((warning) => `Warning: ${warning}`),
  ].join('\n');
}

function report(wiki: Caller, { path, repo, cursor }: CheckInput): Promise<string> {
  return fitList(
    50,
    async (limit) => {
      const list = await wiki.call(checkAnchors, { path, repo, cursor, limit });
      if (path) return list;
      // Fresh notes come last, and their number says enough.
      const items = list.items.filter((note) => note.anchors.some((one) => one.state !== 'fresh'));
      return { ...list, items, ...(items.length < list.items.length && { next_cursor: null }) };
    },
    ({ items, totals }) => [
      describeTotals(totals) ? `Anchors: ${describeTotals(totals)}` : 'No active note has anchors.',
      ...items.flatMap((note) => describeNote(note)),
      ...(items.some((note) => note.anchors.some(hasDrifted))
        ? [
            'Compare each note with its code. Correct or supersede it, or pass its path with confirm.',
          ]
        : []),
    ],
  );
}

const reportTool = defineTool({
  name: 'check_anchors',
  title: 'Check anchors',
  description:
    'Find notes whose code changed, moved or is missing, with diffs. Any page can list anchors in its frontmatter: file, file#Symbol, folder or glob.',
  input: reportInput,
  operations: [checkAnchors],
  run: report,
});

export const anchorTools = [
  defineTool({
    name: 'get_code_context',
    title: 'Notes on files',
    description:
      'Before editing files, get the decisions and notes anchored to them, most specific first, and whether their code has changed since.',
    input: getCodeContext.input.pick({ files: true, repo: true, cursor: true }),
    operations: [getCodeContext],
    run: (wiki, input) =>
      fitList(
        20,
        (limit) => wiki.call(getCodeContext, { ...input, limit }),
        ({ items, repo, outside }) => [
          items.length > 0
            ? items.map(describeContext).join('\n\n')
            : `No notes in ${repo} are anchored to these files.`,
          ...(outside.length > 0
            ? [`Not in ${repo}: ${oneLine(outside.join(', '), 600)}. Name files from its root.`]
            : []),
        ],
      ),
  }),

  defineTool({
    ...reportTool,
    input: checkInput,
    operations: [checkAnchors, confirmAnchors],
    readOnlyForm: reportTool,
    run: (wiki, input) => (input.confirm ? confirmPage(wiki, input) : report(wiki, input)),
  }),
];
