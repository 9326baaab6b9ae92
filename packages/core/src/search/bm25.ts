/** By `FIELD`: what one occurrence counts for. */
const FIELD_WEIGHTS = [1, 2, 1, 0.5, 2, 1];
const K1 = 1.2;
const B = 0.6;

export const fieldWeight = (field: number): number => FIELD_WEIGHTS[field] ?? 1;

/** BM25's idf, flattened a little: the rarest word of a question is often just its phrasing. */
export const rarity = (holders: number, pages: number): number =>
  Math.log(1 + (Math.max(0, pages - holders) + 0.5) / (holders + 0.5)) ** 0.8;

/** How much a page's length waters down each occurrence in its content. */
export const dilution = (length: number, averageLength: number): number =>
  1 - B + (B * length) / averageLength;

/** Rises from 0 towards 1, each occurrence adding less than the one before. */
export const saturate = (frequency: number, half = K1): number => frequency / (frequency + half);

/** A page is indexed before the wiki's average length is known, so its impacts assume this one. */
export const TYPICAL_LENGTH = 400;

/**
 * A term is indexed under one of these levels, by how much it says about the page, so the lists
 * of page ids that a store returns are enough for a rough ranking. `share` is about how many of a
 * common term's pages are at the level.
 */
export const IMPACTS = [
  { tag: 'a', from: Number.POSITIVE_INFINITY, value: 1.1, share: 0.05 },
  { tag: 'b', from: 0.72, value: 0.8, share: 0.15 },
  { tag: 'c', from: 0.48, value: 0.58, share: 0.35 },
  { tag: 'd', from: 0, value: 0.36, share: 0.45 },
] as const;

/** The top level is for the terms of a title or alias. */
export function impactTag(frequency: number, isInName: boolean): string {
  const saturation = isInName ? Number.POSITIVE_INFINITY : saturate(frequency);
  for (const impact of IMPACTS) if (saturation >= impact.from) return impact.tag;
  return IMPACTS[3].tag;
}

/** One page in so many also lists its terms under `SAMPLE_TAG`, which tells how common they are. */
export const SAMPLE_RATE = 32;
export const SAMPLE_TAG = 's';

/** Scatters the ids, so that a pattern in the order of creation does not bias the sample. */
export const isSampled = (pageId: number): boolean =>
  Math.imul(pageId, 0x9e3779b1) >>> 0 < 2 ** 32 / SAMPLE_RATE;
