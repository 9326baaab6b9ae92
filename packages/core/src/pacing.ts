import { setImmediate as nextTurn } from 'node:timers/promises';

const STRETCH_MS = 10;
/** Reading the clock costs as much as many small steps. */
const STEPS_PER_LOOK = 2048;

/** Lets a long computation of small steps share the event loop: `if (pace.due()) await pace.rest()`. */
export interface Pace {
  due(steps?: number): boolean;
  rest(): Promise<void>;
}

export function startPace(): Pace {
  let since = performance.now();
  let taken = 0;
  return {
    due(steps = 1) {
      taken += steps;
      if (taken < STEPS_PER_LOOK) return false;
      taken = 0;
      return performance.now() - since > STRETCH_MS;
    },
    async rest() {
      await nextTurn();
      since = performance.now();
    },
  };
}

/** The same for a loop of large steps, such as pages: `await pause()` after each. */
export function pacer(): () => Promise<void> | undefined {
  const pace = startPace();
  return () => (pace.due(STEPS_PER_LOOK) ? pace.rest() : undefined);
}
