export interface Timing {
  p50: number;
  p95: number;
  samples: number;
}

/** By nearest rank, so it is always a time that was seen. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export const summarise = (times: number[]): Timing => ({
  p50: percentile(times, 0.5),
  p95: percentile(times, 0.95),
  samples: times.length,
});

export async function elapsed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Takes one sample, and gives its milliseconds. */
export type Sampler = (round: number) => Promise<number>;

export async function repeat(sampler: Sampler, samples: number, warmUps: number): Promise<Timing> {
  const times: number[] = [];
  for (let round = 0; round < warmUps + samples; round++) times.push(await sampler(round));
  return summarise(times.slice(warmUps));
}

/** The two take turns at going first, so that a change in the machine's load falls on both. */
export async function interleave(
  samplers: [Sampler, Sampler],
  samples: number,
  warmUps: number,
): Promise<[Timing, Timing]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < warmUps + samples; round++) {
    for (const side of round % 2 ? ([1, 0] as const) : ([0, 1] as const)) {
      const ms = await samplers[side](round);
      if (round >= warmUps) times[side].push(ms);
    }
  }
  return [summarise(times[0]), summarise(times[1])];
}
