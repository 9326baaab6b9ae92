import type { Ref } from '@wiki/core/api';
import { useOperation } from '../api/queries.ts';
import { Loaded } from '../components/states.tsx';
import { DiffView } from '../history/diff-view.tsx';

export default function InlineDiff({ path, rev }: Ref) {
  return (
    <Loaded query={useOperation('diff', { path, to: rev, format: 'lines' })}>
      {({ to, hunks = [] }) =>
        hunks.length > 0 ? (
          <DiffView hunks={hunks} to={to} />
        ) : (
          <p className="muted">The text did not change.</p>
        )
      }
    </Loaded>
  );
}
