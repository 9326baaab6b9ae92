export function grouped<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => string | string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of [keysOf(item)].flat()) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** Each distinct name with how often it occurs, the commonest first. */
export const tallied = (names: string[]): [name: string, count: number][] =>
  [...grouped(names, (name) => name)]
    .map(([name, all]): [string, number] => [name, all.length])
    .sort((a, b) => b[1] - a[1]);
