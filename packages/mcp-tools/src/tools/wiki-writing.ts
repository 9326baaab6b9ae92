import { formatRef, type OutputOf, operations } from '@wiki/core/api';
import { defineTool } from '../tool.ts';
import { count, receipt } from '../wording.ts';

const { createPage, deletePage, movePage, restoreRevision, updatePage } = operations;

const LISTED = 12;

const firstOf = (lines: string[]) =>
  lines.length > LISTED
    ? [...lines.slice(0, LISTED), `… and ${lines.length - LISTED} more`]
    : lines;

function moveReceipt({ dry_run, moved, relinked }: OutputOf<typeof movePage>): string {
  if (moved.length === 0) return 'No change: the page is already there.';
  const links = relinked.reduce((sum, page) => sum + page.links.length, 0);
  const totals = `${count(moved.length, 'page')} moved, ${count(links, 'link')} repointed in ${count(relinked.length, 'page')}.`;
  return [
    ...(dry_run ? ['Dry run; nothing was written. The move would give:'] : []),
    ...firstOf(moved.map((page) => `${formatRef(page)} moved from ${page.from}`)),
    ...firstOf(
      relinked.map((page) => `${formatRef(page)}: ${count(page.links.length, 'link')} repointed`),
    ),
    totals,
  ].join('\n');
}

// `allow_secrets` is for people, so no tool offers it.
export const writingTools = [
  defineTool({
    name: 'wiki_create_page',
    title: 'Create a page',
    description:
      'Create a Markdown page. Search first: adding to an existing page is usually better.',
    input: createPage.input.omit({ allow_secrets: true }),
    operations: [createPage],
    run: async (wiki, input) => receipt(await wiki.call(createPage, input), 'created'),
  }),

  defineTool({
    name: 'wiki_update_page',
    title: 'Change a page',
    description:
      'Change a page with one of: edits, append, fields, or content with base_rev (the whole page, or one section). The first three need no base_rev and are safe beside other writers, so prefer them.',
    input: updatePage.input.omit({ allow_secrets: true }),
    operations: [updatePage],
    destructive: true,
    run: async (wiki, input) => receipt(await wiki.call(updatePage, input), 'saved'),
  }),

  defineTool({
    name: 'wiki_delete_page',
    title: 'Delete a page',
    description: 'Delete a page. Its revisions stay readable and its children stay.',
    input: deletePage.input,
    operations: [deletePage],
    destructive: true,
    run: async (wiki, input) =>
      `${formatRef(await wiki.call(deletePage, input))} deleted; wiki_restore_revision brings it back`,
  }),

  defineTool({
    name: 'wiki_move_page',
    title: 'Move a page',
    description:
      'Move or rename a page or folder with all below it. Links are repointed and history follows.',
    input: movePage.input,
    operations: [movePage],
    destructive: true,
    run: async (wiki, input) => moveReceipt(await wiki.call(movePage, input)),
  }),

  defineTool({
    name: 'wiki_restore_revision',
    title: 'Restore a revision',
    description: 'Save an old revision as the newest. Also revives a deleted page.',
    input: restoreRevision.input.omit({ allow_secrets: true }),
    operations: [restoreRevision],
    destructive: true,
    run: async (wiki, input) =>
      receipt(await wiki.call(restoreRevision, input), `restored from ${input.rev}`),
  }),
];
