import type { Operation, OutputOf, ParsedInputOf } from '@wiki/core/api';
import { anchorOperations } from '../api.ts';
import type { Desk } from '../desk.ts';

export interface Report {
  operation: Operation;
  run(desk: Desk, input: ParsedInputOf<Operation>): Promise<unknown>;
}

const report = <O extends Operation>(
  operation: O,
  run: (desk: Desk, input: ParsedInputOf<O>) => Promise<OutputOf<O>>,
): Report => ({ operation, run });

/** The operations that need the checkout, and so run wherever it is. */
export const reports = [
  report(anchorOperations.getCodeContext, async (...call) =>
    (await import('./context.ts')).context(...call),
  ),
  report(anchorOperations.checkAnchors, async (...call) =>
    (await import('./check.ts')).check(...call),
  ),
  report(anchorOperations.confirmAnchors, async (...call) =>
    (await import('./confirm.ts')).confirm(...call),
  ),
];
