import { formatRef, hasRole, type Page, type Ref } from '@wiki/core/api';
import type { Proposal } from '@wiki/memory/api';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useOperation, useWrite } from '../api/queries.ts';
import { RefButton } from '../components/buttons.tsx';
import { count } from '../components/format.ts';
import { Time } from '../components/people.tsx';
import { Callout, Loaded } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { WriteError } from '../editing/write-error.tsx';
import { DiffStat } from '../history/diff-view.tsx';
import { Prose } from '../markdown/markdown.tsx';
import { useRendered } from '../markdown/use-rendered.ts';
import { useAuthor } from '../session/author.tsx';
import { useSession } from '../session/session.tsx';
import { navigate } from '../shell/location.ts';
import { Heading } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { PatchView } from './patch-view.tsx';
import { Remarks, statusLabel } from './record.tsx';
import { memoryUrl } from './urls.ts';

export function ProposalView({ path }: { path: string }) {
  return (
    <Loaded query={useOperation('getProposal', { path })}>
      {(latest) => <Pinned latest={latest} />}
    </Loaded>
  );
}

/** A proposal that is rewritten while someone reads it must not slip in under their click. */
function Pinned({ latest }: { latest: Proposal }) {
  const [opened, setOpened] = useState(latest);
  const outdated = latest.rev !== opened.rev && latest.status === 'pending';
  const proposal = outdated ? opened : latest;
  const { path, title, status, created_by, created_at, changes } = proposal;
  return (
    <article className="proposal">
      <Heading title={title}>
        <span>
          Proposed by {created_by} <Time of={created_at} />
        </span>
        <Link href={urls.page(path)}>Its page</Link>
        <RefButton of={proposal} />
      </Heading>
      <Reasons path={path} rev={proposal.rev} />
      <Remarks problems={proposal.problems} />
      {(status === 'accepted' || status === 'rejected') && (
        <Callout>
          {statusLabel(status)} by {proposal.author} <Time of={proposal.time} />.
        </Callout>
      )}
      {changes.map((change, index) => (
        <Change key={`${proposal.rev} ${index}`} {...change} />
      ))}
      <div className="verdict stack">
        {outdated && (
          <Callout
            tone="warning"
            actions={
              <button type="button" className="button" onClick={() => setOpened(latest)}>
                Show revision {latest.rev}
              </button>
            }
          >
            {latest.author} changed this proposal after you opened it.
          </Callout>
        )}
        {status === 'pending' && !outdated && <Verdict key={proposal.rev} proposal={proposal} />}
      </div>
    </article>
  );
}

function Reasons({ path, rev }: Ref) {
  return (
    <Loaded query={useOperation('getPage', { path, rev })}>{(page) => <Body page={page} />}</Loaded>
  );
}

function Body({ page }: { page: Page }) {
  return (
    <Loaded query={useRendered(page)}>
      {({ chunks }) => chunks.length > 0 && <Prose chunks={chunks} path={page.path} />}
    </Loaded>
  );
}

function Change({ path, base_rev, added, removed, patch, conflict }: Proposal['changes'][number]) {
  return (
    <section className="stack">
      <div className="row">
        <h2 className="change-path">
          {base_rev === null ? path : <Link href={urls.page(path)}>{path}</Link>}
        </h2>
        {base_rev === null && <span className="badge success">New page</span>}
        {patch && <DiffStat added={added} removed={removed} />}
      </div>
      {conflict && <Callout tone="warning">{conflict}</Callout>}
      <PatchView patch={patch} />
    </section>
  );
}

function Verdict({ proposal }: { proposal: Proposal }) {
  const { path, rev, repo, changes, problems, created_by } = proposal;
  const { role, name, canWrite } = useSession();
  const author = useAuthor();
  const verdict = useWrite('decideProposal');
  const mayAccept = hasRole(role, 'editor');
  const mayReject = mayAccept || (canWrite && name === created_by);
  const applies = problems.length === 0 && changes.every(({ conflict }) => !conflict);
  const decide = (decision: 'accept' | 'reject') =>
    verdict.mutate(
      { path, rev, decision, author },
      {
        onSuccess(receipt) {
          const written = receipt.also.slice(0, 3).map(formatRef).join(', ');
          toast(`${statusLabel(receipt.status)}. ${written && `Saved ${written}`}`);
          navigate(memoryUrl('inbox', repo));
        },
      },
    );
  return (
    <>
      <WriteError error={verdict.error} />
      <div className="row end">
        <span className="muted">
          {!applies && 'It cannot be applied as it stands.'}
          {applies && mayAccept && `Accepting writes ${count(changes.length, 'page')}.`}
          {applies && !mayAccept && 'Only an editor can accept it.'}
        </span>
        {mayReject && (
          <button
            type="button"
            className="button"
            disabled={verdict.isPending}
            onClick={() => decide('reject')}
          >
            Reject
          </button>
        )}
        {mayAccept && (
          <button
            type="button"
            className="button primary"
            disabled={!applies || verdict.isPending}
            onClick={() => decide('accept')}
          >
            <Check /> Accept
          </button>
        )}
      </div>
    </>
  );
}
