import { useMemo } from 'react';
import { DiffView } from '../history/diff-view.tsx';
import { readPatch } from './patch.ts';

/** A diff that arrives as text, and is not between two revisions. */
export function PatchView({ patch, narrow }: { patch: string; narrow?: boolean }) {
  const { hunks, note } = useMemo(() => readPatch(patch), [patch]);
  return (
    <>
      {hunks.length > 0 && <DiffView hunks={hunks} narrow={narrow} />}
      {note && <small className="muted">{note}</small>}
    </>
  );
}
