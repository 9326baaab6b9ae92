import { keyOf, type Page } from '@wiki/core/api';
import { useMemo, useState } from 'react';
import { Highlighted } from '../components/highlighted.tsx';
import { Time } from '../components/people.tsx';
import { markChanges } from '../history/changed-spans.ts';
import { Heading } from '../shell/screen.tsx';
import type { Draft } from './drafts.ts';
import { toEditorText } from './line-ends.ts';
import { type Choice, choose, findOverlaps, type Overlap } from './overlaps.ts';

interface ConflictProps {
  draft: Draft;
  theirs: Page;
  onMerged: (text: string) => void;
  onBack: () => void;
}

export function Conflict({ draft, theirs, onMerged, onBack }: ConflictProps) {
  const regions = useMemo(
    () =>
      findOverlaps(
        toEditorText(draft.base?.content ?? ''),
        draft.text,
        toEditorText(theirs.content),
      ),
    [draft, theirs],
  );
  const [choices, setChoices] = useState<Partial<Record<number, Choice>>>({});
  const undecided = regions.filter(
    (region, index) => typeof region !== 'string' && !choices[index],
  ).length;
  const merge = () =>
    onMerged(
      regions
        .map((region, index) =>
          typeof region === 'string' ? region : choose(region, choices[index] ?? 'both'),
        )
        .join(''),
    );

  return (
    <div className="stack">
      <Heading title="Someone saved first">
        <span>
          {theirs.author} saved revision {theirs.rev} <Time of={theirs.time} />
          {keyOf(theirs.path) !== keyOf(draft.path) && `, and the page is now at ${theirs.path}`}.{' '}
          {regions.length > 1
            ? 'Choose what to keep where you both changed the same lines. All other changes are kept.'
            : 'Your changes fit with theirs.'}
        </span>
      </Heading>
      {regions.map((region, index) =>
        typeof region === 'string' ? null : (
          <Sides
            key={index}
            number={(index + 1) / 2}
            lead={
              String(regions[index - 1])
                .trimEnd()
                .split('\n')
                .at(-1) ?? ''
            }
            overlap={region}
            author={theirs.author}
            choice={choices[index]}
            onChoice={(choice) => setChoices({ ...choices, [index]: choice })}
          />
        ),
      )}
      <div className="row end">
        <button type="button" className="button" onClick={onBack}>
          Back to my text
        </button>
        <button type="button" className="button primary" disabled={undecided > 0} onClick={merge}>
          Merge and review
        </button>
      </div>
    </div>
  );
}

const CHOICES: [Choice, string][] = [
  ['theirs', 'Keep theirs'],
  ['mine', 'Keep mine'],
  ['both', 'Keep both'],
];

interface SidesProps {
  number: number;
  /** The line before, to show where this is. */
  lead: string;
  overlap: Overlap;
  author: string;
  choice: Choice | undefined;
  onChoice: (choice: Choice) => void;
}

function Sides({ number, lead, overlap, author, choice, onChoice }: SidesProps) {
  const marks = useMemo(() => markChanges(overlap.theirs, overlap.mine), [overlap]);
  const sides = [
    { side: 'theirs', label: `Theirs (${author})`, spans: marks?.before },
    { side: 'mine', label: 'Mine', spans: marks?.after },
  ] as const;
  return (
    <section className="overlap" aria-label={`Overlap ${number}`}>
      <p className="truncate muted">{lead ? `After “${lead}”` : 'At the start of the page'}</p>
      {sides.map(({ side, label, spans = [] }) => (
        <div
          key={side}
          className={choice && choice !== 'both' && choice !== side ? 'dropped' : undefined}
        >
          <h2>{label}</h2>
          <pre>
            {overlap[side] ? <Highlighted text={overlap[side]} spans={spans} /> : <em>Removed</em>}
          </pre>
        </div>
      ))}
      <div className="row">
        {CHOICES.map(([value, label]) => (
          <label key={value} className="button">
            <input
              type="radio"
              name={`overlap-${number}`}
              checked={choice === value}
              onChange={() => onChoice(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </section>
  );
}
