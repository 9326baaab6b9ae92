import { useEffect, useState } from 'react';

const FIRST = 2;
const STEP = 2;

/**
 * More and more of a long list of heavy blocks, a few for each task, so that the first screenful
 * is there at once and input never waits. In the end all are in the document, for Ctrl+F and print.
 */
export function useGradual<Block>(blocks: Block[]): Block[] {
  const [count, setCount] = useState(FIRST);
  useEffect(() => {
    if (count >= blocks.length) return;
    const timer = setTimeout(() => setCount(count + STEP));
    return () => clearTimeout(timer);
  }, [count, blocks.length]);
  return blocks.slice(0, count);
}

export function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
