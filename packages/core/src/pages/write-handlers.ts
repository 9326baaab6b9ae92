import type { Ref } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { LIMITS } from '../api/limits.ts';
import type { ParsedInputOf } from '../api/operation.ts';
import * as api from '../api/writing.ts';
import { implement } from '../context.ts';
import { pacer } from '../pacing.ts';
import { movePage } from './move.ts';
import { type Transaction, transact } from './transaction.ts';
import { createPage, deletePage, restoreRevision, updatePage } from './writing.ts';

export type Step = ParsedInputOf<typeof api.batch>['operations'][number];

/** Applies one step of a batch, and names the revisions that it concerned. */
export async function applyStep(transaction: Transaction, step: Step): Promise<Ref[]> {
  switch (step.op) {
    case 'create':
      return [await createPage(transaction, step)];
    case 'update':
      return [await updatePage(transaction, step)];
    case 'delete':
      return [await deletePage(transaction, step)];
    case 'restore':
      return [await restoreRevision(transaction, step)];
    case 'move': {
      const { moved, relinked } = await movePage(transaction, step);
      return [...moved, ...relinked];
    }
  }
}

/** Displaced bodies wait in memory until the commit. */
const displacedSize = ({ displaced }: Transaction) =>
  [...displaced.values()].reduce((sum, body) => sum + body.length, 0);

const batchHandler = implement(api.batch, (context, { operations, author, comment }) =>
  transact(context, async (transaction) => {
    const pause = pacer();
    const results = [];
    for (const [index, step] of operations.entries()) {
      const written = await applyStep(transaction, { author, comment, ...step }).catch((error) => {
        if (!(error instanceof WikiError)) throw error;
        const message = `Operation ${index + 1} (${step.op}) failed, so none was applied. ${error.message}`;
        throw new WikiError(error.code, message, { ...error.details, index });
      });
      results.push({ op: step.op, written: written.map(({ path, rev }) => ({ path, rev })) });
      if (displacedSize(transaction) > LIMITS.batchDisplacedBytes) {
        throw new WikiError(
          'TOO_LARGE',
          `By operation ${index + 1} the batch has replaced over 256 MiB of text. Nothing was written. Split it.`,
        );
      }
      await pause();
    }
    return { results };
  }),
);

export const writeHandlers = [
  implement(api.createPage, (context, input) => transact(context, (tx) => createPage(tx, input))),
  implement(api.updatePage, (context, input) => transact(context, (tx) => updatePage(tx, input))),
  implement(api.deletePage, (context, input) => transact(context, (tx) => deletePage(tx, input))),
  implement(api.restoreRevision, (context, input) =>
    transact(context, (tx) => restoreRevision(tx, input)),
  ),
  implement(api.movePage, (context, input) => transact(context, (tx) => movePage(tx, input))),
  batchHandler,
];
