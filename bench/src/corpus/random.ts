export type Random = ReturnType<typeof seeded>;

/** Marsaglia's xorshift: quick, and the same on every machine. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;

  function next(): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }

  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));

  function pick<T>(items: readonly T[]): T {
    const item = items[between(0, items.length - 1)];
    if (item === undefined) throw new Error('The corpus has too few pages or words to draw from.');
    return item;
  }

  return {
    next,
    between,
    pick,
    /** From 0 to below `count`, each about as likely as 1 / (rank + 1): Zipf's law. */
    rank: (count: number) => Math.floor((count + 1) ** next()) - 1,
    normal: () => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next()),
  };
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
