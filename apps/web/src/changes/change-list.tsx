import './changes.css';
import type { Change, ChangeKind } from '@wiki/core/api';
import { ChevronDown } from 'lucide-react';
import { lazy, memo, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { Author, Avatar, DoorBadge, Time } from '../components/people.tsx';
import { Loading } from '../components/states.tsx';
import { urls } from '../shell/urls.ts';

const InlineDiff = lazy(() => import('./inline-diff.tsx'));

const VERBS: Record<ChangeKind, string> = {
  create: 'created',
  update: 'edited',
  delete: 'deleted',
  move: 'moved',
  restore: 'restored',
  purge: 'purged a revision of',
};

const dayOf = ({ time }: Change) => new Date(time).toLocaleDateString('en', { dateStyle: 'full' });

export function ChangeList({ changes, byDay = false }: { changes: Change[]; byDay?: boolean }) {
  const days = Map.groupBy(changes, (change) => (byDay ? dayOf(change) : ''));
  return [...days].map(([day, ofDay]) => (
    <section key={day} className="changes">
      {day && <h2 className="label">{day}</h2>}
      <ol className="rows">
        {ofDay.map((change) => (
          <ChangeRow key={change.seq} change={change} />
        ))}
      </ol>
    </section>
  ));
}

const ChangeRow = memo(function ChangeRow({ change }: { change: Change }) {
  const { kind, path, rev, title, author, comment, from } = change;
  const [open, setOpen] = useState(false);
  const hasDiff = kind !== 'delete' && kind !== 'purge';
  return (
    <li className="change">
      <Avatar name={author} />
      <div>
        <p>
          <Author name={author} /> <span className={`verb-${kind}`}>{VERBS[kind]}</span>{' '}
          <Link className="item-title" href={urls.page(path)}>
            {title || path}
          </Link>
          {comment && <span className="muted"> — {comment}</span>}
        </p>
        <small className="row muted">
          <Link className="quiet truncate" href={hasDiff ? urls.diff(change) : urls.history(path)}>
            {from && `${from} → `}
            {path}
            {rev > 0 && `@${rev}`}
          </Link>
          <Time of={change.time} />
          <DoorBadge via={change.via} />
        </small>
      </div>
      {hasDiff && (
        <button
          type="button"
          className="icon-button"
          aria-label={`What changed in ${path}@${rev}`}
          title="What changed"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <ChevronDown />
        </button>
      )}
      {open && (
        <div className="change-diff">
          <Suspense fallback={<Loading />}>
            <InlineDiff path={path} rev={rev} />
          </Suspense>
        </div>
      )}
    </li>
  );
});
