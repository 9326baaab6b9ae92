import { expect, test } from 'vitest';
import { interleave, repeat } from './timing.ts';

test('warm-up calls are left out of the percentiles', async () => {
  const timing = await repeat(async (round) => (round < 5 ? 9999 : 105 - round), 100, 5);
  expect(timing).toEqual({ p50: 50, p95: 95, samples: 100 });
});

test('two samplers take turns at going first, and each keeps its own times', async () => {
  const order = [];
  const sampler = (ms) => async () => order.push(ms) && ms;
  const timings = await interleave([sampler(1), sampler(2)], 2, 1);
  expect(order).toEqual([1, 2, 2, 1, 1, 2]);
  expect(timings.map(({ p50, samples }) => [p50, samples])).toEqual([
    [1, 2],
    [2, 2],
  ]);
});
