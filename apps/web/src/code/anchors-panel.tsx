import './anchors.css';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { AnchorState, Verdict } from '@wiki/code/anchors/api';
import { formatRef, keyOf, type Page } from '@wiki/core/api';
import { Check } from 'lucide-react';
import { useRef } from 'react';
import { Link } from 'wouter';
import { api } from '../api/client.ts';
import { forgetReads } from '../api/queries.ts';
import { Callout } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { WriteError } from '../editing/write-error.tsx';
import { PatchView } from '../memory/patch-view.tsx';
import { useAuthor } from '../session/author.tsx';
import { useSession } from '../session/session.tsx';
import { urls } from '../shell/urls.ts';

const TONES: Record<AnchorState, string> = {
  missing: 'danger',
  changed: 'warning',
  moved: 'info',
  unknown: '',
  fresh: 'success',
};

/** `path` also means the pages below it, and those in a worse state come first. */
async function verdictsOn(path: string): Promise<Verdict[]> {
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await api.call('checkAnchors', { path, cursor });
    const note = items.find((item) => keyOf(item.path) === keyOf(path));
    if (note) return note.anchors;
    cursor = next_cursor ?? undefined;
  } while (cursor);
  return [];
}

export default function AnchorsPanel({ page: { path, rev } }: { page: Page }) {
  const { canWrite } = useSession();
  const author = useAuthor();
  const summary = useRef<HTMLElement>(null);
  // The change feed says nothing of code, which is edited in another window.
  const check = useQuery({
    queryKey: ['checkAnchors', { path }],
    queryFn: () => verdictsOn(path),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  const verdicts = check.data;
  const confirmation = useMutation({
    // A confirmation vouches for the code as it is now, so that must be what is on screen.
    async mutationFn() {
      const { data } = await check.refetch({ throwOnError: true });
      if (JSON.stringify(data) !== JSON.stringify(verdicts))
        throw new Error('The code has changed again. Nothing was confirmed: look at it first.');
      return api.call('confirmAnchors', { path, base_rev: rev, author });
    },
    onSuccess(saved) {
      toast([`Confirmed as ${formatRef(saved)}.`, ...saved.warnings].join(' '));
      summary.current?.focus();
      forgetReads();
    },
  });
  if (check.error) {
    return (
      <Callout
        tone="danger"
        actions={
          <button type="button" className="button" onClick={() => check.refetch()}>
            Try again
          </button>
        }
      >
        The anchored code could not be checked. {check.error.message}
      </Callout>
    );
  }
  if (!verdicts) return <p className="anchors">Checking the anchored code…</p>;
  if (verdicts.length === 0) return null;
  const isMissing = verdicts.some(({ state }) => state === 'missing');
  const inDoubt = verdicts.some(({ state }) => state !== 'fresh');
  return (
    <details className="anchors" open={inDoubt}>
      <summary ref={summary}>Anchored code{!inDoubt && ' is as it was when noted'}</summary>
      <div className="stack">
        <ul className="rows">
          {verdicts.map((verdict) => (
            <Anchor key={verdict.anchor} {...verdict} />
          ))}
        </ul>
        <WriteError error={confirmation.error} />
        {canWrite && isMissing && (
          <small className="muted">
            <Link href={urls.edit(path)}>Repoint or remove</Link> what is missing before confirming
            the rest.
          </small>
        )}
        {canWrite && inDoubt && !isMissing && (
          <div className="row">
            <button
              type="button"
              className="button"
              onClick={() => confirmation.isPending || confirmation.mutate()}
            >
              <Check /> Still true
            </button>
            <small className="muted">Says that this page holds for the code as it is now.</small>
          </div>
        )}
      </div>
    </details>
  );
}

function Anchor({ anchor, state, now, line, detail, diff }: Verdict) {
  return (
    <li className="stack">
      <div className="row">
        <span className={`badge ${TONES[state]}`}>{state}</span>
        <code>{anchor}</code>
        {now && (
          <span>
            <span className="muted">now</span> <code>{now}</code>
          </span>
        )}
        {line && <small className="muted">line {line}</small>}
        {detail && <small className="muted">{detail}</small>}
      </div>
      {diff && <PatchView patch={diff} narrow />}
    </li>
  );
}
