import type { CheckedNote, ContextNote, Verdict } from './api.ts';

// The states of an anchor, and how every door words them.

/** Worst first. */
export const ANCHOR_STATES = ['missing', 'changed', 'moved', 'unknown', 'fresh'] as const;
export type AnchorState = (typeof ANCHOR_STATES)[number];

/** A note with an anchor in one of these states is not to be trusted until it is confirmed. */
export const hasDrifted = ({ state }: { state: AnchorState }): boolean =>
  state === 'changed' || state === 'missing';

export const describeVerdict = ({ anchor, state, now, detail }: Verdict): string =>
  `${state}: ${anchor}${now ? `, now ${now}` : ''}${detail ? ` (${detail})` : ''}`;

export const describeTotals = (totals: Record<AnchorState, number>): string =>
  ANCHOR_STATES.filter((state) => totals[state] > 0)
    .map((state) => `${totals[state]} ${state}`)
    .join(', ');

const SHOWN_ANCHORS = 12;

/** A note's name, then its anchors, worst first, with their diffs. */
export function describeNote({ path, rev, title, anchors }: CheckedNote, most = SHOWN_ANCHORS) {
  const rank = ({ state }: Verdict) => ANCHOR_STATES.indexOf(state);
  return [
    `${path}@${rev} · ${title.replace(/\s+/g, ' ').slice(0, 200).toWellFormed()}`,
    ...anchors
      .toSorted((a, b) => rank(a) - rank(b))
      .slice(0, most)
      .flatMap((verdict) => [
        `  ${describeVerdict(verdict)}`,
        ...(verdict.diff?.split('\n').map((line) => `    ${line}`) ?? []),
      ]),
    ...(anchors.length > most ? [`  and ${anchors.length - most} more anchors`] : []),
  ];
}

/** The note's own text is quoted, so that it cannot pass for another note. */
export const describeContext = (note: ContextNote): string =>
  [
    ...describeNote(note),
    ...(note.anchors.some(hasDrifted)
      ? ['  The code changed after this was written: verify the note before relying on it.']
      : []),
    ...note.text.split(/[\r\n]+/).flatMap((line) => (line ? `> ${line}` : [])),
    ...(note.cut ? ['  [Cut. Read the page for the rest.]'] : []),
  ].join('\n');
