import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 10;

/** Await the result in a long loop, and other clients get served a few times a frame. */
export function pacer(): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < due) return undefined;
    return nextTurn().then(() => {
      due = performance.now() + SLICE_MS;
    });
  };
}
