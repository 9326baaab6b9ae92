import { posix } from 'node:path';
import { type Anchor, isGlob } from '../anchor.ts';
import { hashed, type Ledger } from './ledger.ts';

const nameOf = ({ path, symbol }: Anchor) => hashed(symbol ? `#${symbol}` : posix.basename(path));

/**
 * Rewriting an anchor must not clear its drift. One that keeps the name of an anchor that the page
 * has lost takes over its baseline; any other that replaces code waits for a confirmation.
 * Gives the anchors that wait.
 */
export function carryBaselines(
  { entries, names = {} }: Ledger,
  { added, before, now }: Record<'added' | 'before' | 'now', Anchor[]>,
): Anchor[] {
  const present = new Set(now.map(({ text }) => hashed(text)));
  const isLost = (key: string) => !present.has(key) && entries[key]?.baseline?.kind !== 'area';
  const dropped = before.flatMap((old) => (isGlob(old) ? [] : hashed(old.text))).filter(isLost);
  const lost = new Set([...dropped, ...Object.keys(names).filter(isLost).reverse()]);
  const others = added.filter((anchor) => {
    const name = nameOf(anchor);
    const namesake = [...lost].find((key) => names[key] === name);
    if (!namesake) return true;
    lost.delete(namesake);
    entries[hashed(anchor.text)] = { baseline: entries[namesake]?.baseline ?? null, held: true };
    return false;
  });
  return dropped.some((key) => lost.has(key)) ? others : [];
}

export function rememberNames(ledger: Ledger, anchors: Anchor[]): void {
  const named = anchors.map((anchor) => [hashed(anchor.text), nameOf(anchor)]);
  ledger.names = { ...ledger.names, ...Object.fromEntries(named) };
}
