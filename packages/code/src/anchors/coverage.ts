import picomatch from 'picomatch';
import { type Anchor, isGlob } from './anchor.ts';

/** Whether a file is the anchor's own, is in its folder, or fits its glob. */
export function coverageOf(anchor: Anchor): (file: string) => boolean {
  const { path } = anchor;
  // Parentheses are common in folder names, and picomatch would read them as a regular expression.
  const fits = isGlob(anchor)
    ? picomatch(path.replace(/[()|+@!]/g, '\\$&'), { dot: true, noextglob: true, windows: false })
    : () => false;
  return (file) => path === '.' || file === path || file.startsWith(`${path}/`) || fits(file);
}

/** Higher is narrower: a member, a symbol, a file, then folders and globs by their depth. */
export function specificity(anchor: Anchor, file: string): number {
  if (anchor.symbol) return 3000 + anchor.symbol.split('.').length;
  if (anchor.path === file) return 2000;
  if (anchor.path === '.') return 0;
  const fixed = anchor.path.split('/').filter((part) => !/[*?{]/.test(part)).length;
  return 1 + fixed + (/\*\*?$/.test(anchor.path) || !isGlob(anchor) ? 0 : 0.5);
}
