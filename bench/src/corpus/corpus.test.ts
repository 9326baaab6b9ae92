import { expect, onTestFinished, test } from 'vitest';
import { cleanUp } from '../cleanup.ts';
import { percentile } from '../timing.ts';
import { generateCorpus, readCorpus, readPage } from './corpus.ts';
import { generatePage } from './generate.ts';
import { queriesFrom } from './queries.ts';
import { seeded, times } from './random.ts';

test('a larger corpus starts with the pages of a smaller one', () => {
  onTestFinished(cleanUp);
  const [small, large] = [generateCorpus(20), generateCorpus(60)];
  expect(readCorpus(large.folder).paths).toEqual(large.paths.toSorted());
  for (const path of small.paths) expect(readPage(large, path)).toBe(readPage(small, path));
});

test('most generated pages are short and a few are long', () => {
  const sizes = times(2000, (index) => generatePage(index).length);
  expect(percentile(sizes, 0.5)).toBeGreaterThan(1500);
  expect(percentile(sizes, 0.5)).toBeLessThan(2200);
  expect(percentile(sizes, 0.99)).toBeGreaterThan(25_000);
});

test('queries follow from the seed and never repeat', () => {
  onTestFinished(cleanUp);
  const corpus = generateCorpus(3);
  const draw = () => {
    const { keywords, question } = queriesFrom(corpus, seeded(1));
    return times(300, () => [keywords(), question()]).flat();
  };
  expect(new Set(draw()).size).toBe(600);
  expect(draw()).toEqual(draw());
});
