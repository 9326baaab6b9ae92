import { isGlob, listedAnchor } from './anchor.ts';
import { type AnchoredNote, CONFIRMED_FIELD, hasDrifted, type Verdict } from './api.ts';

/** The store's word on a page whose code it cannot see. A client with the checkout replaces it. */
export const UNCHECKED = 'anchored code not checked: no checkout here';

/** The same for a write. */
export const UNRECORDED = `No checkout is at hand, so new anchors are saved as unknown, and ${CONFIRMED_FIELD} confirms nothing. Confirm the page in a checkout.`;

export const IMPORTED =
  'Its anchors to files and symbols are unknown, since the code may have changed after it was written. If it still holds, run `wiki check PATH --confirm`, or `wiki check --confirm-unknown` for all.';

export const REPLACED =
  'An anchor that replaces another is unknown until the page is confirmed. Compare the note with that code, then confirm it.';

const UNCONFIRMED = 'anchors not fingerprinted; confirm them';

const NAMED = 3;

/** Folders and globs say only where a note applies. */
export const canDrift = ({ anchor, baseline }: AnchoredNote['anchors'][number]): boolean =>
  baseline ? baseline.kind !== 'area' : !isGlob(listedAnchor(anchor));

export const LEFT_OUT = 'left out of this sparse checkout';

const doubtAbout = ({ state, detail }: Verdict): string[] =>
  state === 'unknown'
    ? [detail === LEFT_OUT ? 'anchored code is not checked out' : UNCONFIRMED]
    : [];

/** From verdicts that were reached without a search, which cannot tell moved from missing. */
export function driftNotices(verdicts: Verdict[]): string[] {
  const drifted = verdicts.filter(hasDrifted);
  if (drifted.length === 0) return [...new Set(verdicts.flatMap(doubtAbout))];
  const named = drifted
    .slice(0, NAMED)
    .map(({ anchor, state }) => `${anchor} ${state === 'changed' ? state : 'is missing or moved'}`);
  const more = drifted.length > NAMED ? ` and ${drifted.length - NAMED} more` : '';
  return [`may be stale: ${named.join(', ')}${more}`];
}

/** For text that was fitted to a budget, so never longer than `UNCHECKED`. */
export function briefNotice([notice]: string[]): string {
  if (notice === undefined) return 'anchored code is as noted';
  return notice.length > UNCHECKED.length ? 'may be stale: its anchored code changed' : notice;
}
