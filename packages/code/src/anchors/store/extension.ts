import { operations, parseInput } from '@wiki/core/api';
import {
  type Context,
  type Extension,
  implement,
  selectVersion,
  transact,
  updatePage,
} from '@wiki/core/extend';
import { type AnchoredNote, anchorOperations } from '../api.ts';
import { allNotes, type Desk, noticesFor, treesOf } from '../desk.ts';
import { reports } from '../reports/index.ts';
import { notesOf } from './ledger.ts';
import { listAnchorTexts, listNotes, recordBaselines } from './listing.ts';
import { keepLedger } from './on-change.ts';
import { type AnchorOptions, checkoutHere } from './options.ts';

const deskFor = (options: AnchorOptions, context: Context): Desk => ({
  cacheDir: options.cacheDir,
  directory: context.actor.directory,
  repository: (named) => options.repositoryNamed(context, named),
  checkout: (repo) => checkoutHere(options, context, repo),
  list: (query) => listNotes(options, context, query),
  listTexts: (query) => listAnchorTexts(options, context, query),
  content: async ({ path, rev }) => (await selectVersion(context, { path, rev })).content,
  update: (repo, input) =>
    transact({ ...context, actor: { ...context.actor, repo } }, (transaction) =>
      updatePage(transaction, parseInput(operations.updatePage.input, input)),
    ),
});

export const notesInStore = (
  options: AnchorOptions,
  context: Context,
  repo: string,
): Promise<AnchoredNote[]> => allNotes(deskFor(options, context), { repo });

export function anchorsExtension(options: AnchorOptions): Extension {
  return {
    handlers: [
      implement(anchorOperations.listAnchors, (...call) => listNotes(options, ...call)),
      implement(anchorOperations.listAnchorTexts, (...call) => listAnchorTexts(options, ...call)),
      implement(anchorOperations.recordAnchors, (...call) => recordBaselines(options, ...call)),
      ...reports.map(({ operation, run }) =>
        implement(operation, (context, input) => run(deskFor(options, context), input)),
      ),
    ],
    onChange: (transaction, change) => keepLedger(options, transaction, change),
    async notices(context, pages) {
      const notices = new Map<number, string[]>();
      // A write presents its page too, and must not hold the lock while code is parsed.
      if ('write' in context || !pages.some((page) => page.fields.anchors)) return notices;
      const trees = treesOf(deskFor(options, context));
      for (const [id, note] of await notesOf(options, context.read, pages))
        notices.set(id, await noticesFor(trees, note));
      return notices;
    },
  };
}
