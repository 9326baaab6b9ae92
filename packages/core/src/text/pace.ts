import { setImmediate } from 'node:timers/promises';

const STRETCH_MS = 10;
/** Reading the clock costs as much as many small steps. */
const STEPS_PER_LOOK = 2048;

/** Lets a long computation share the event loop: `if (pace.due()) await pace.rest()`. */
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
      await setImmediate();
      since = performance.now();
    },
  };
}
