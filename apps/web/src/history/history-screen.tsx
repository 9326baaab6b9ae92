import './history.css';
import { formatRef, nameOf, type Revision } from '@wiki/core/api';
import { GitCompareArrows } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useList } from '../api/queries.ts';
import { RefButton } from '../components/buttons.tsx';
import { LoadMore } from '../components/load-more.tsx';
import { Callout, Loaded } from '../components/states.tsx';
import { PageActions, RestoreButton } from '../reading/page-actions.tsx';
import { navigate, usePagePath } from '../shell/location.ts';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { Signed } from './signed.tsx';

export default function HistoryScreen() {
  const asked = usePagePath();
  const { query, items, first } = useList('listRevisions', { path: asked });
  const [picked, setPicked] = useState<string[]>([]);
  const path = first?.path ?? asked;
  const currentRev = first?.current_rev ?? null;
  const [newer, older] = items.filter((revision) => picked.includes(formatRef(revision)));
  const toggle = (ref: string) =>
    setPicked(
      picked.includes(ref) ? picked.filter((other) => other !== ref) : [...picked.slice(-1), ref],
    );

  return (
    <Screen
      title={`History of ${nameOf(path)}`}
      path={path}
      width="wide"
      actions={
        first && <PageActions path={path} currentRev={currentRev} shown={currentRev ?? undefined} />
      }
    >
      <Loaded query={query}>
        {() => (
          <>
            <Heading title={items[0]?.title ?? nameOf(path)}>Every revision, newest first.</Heading>
            {currentRev === null && (
              <Callout tone="warning">
                This page is deleted. Restoring a revision brings it back.
              </Callout>
            )}
            {items.length > 1 && (
              <div className="compare-bar">
                <span className="muted">Tick any two revisions to compare them.</span>
                <button
                  type="button"
                  className="button"
                  disabled={!older}
                  onClick={() => newer && navigate(urls.diff(newer, older))}
                >
                  <GitCompareArrows /> Compare
                </button>
              </div>
            )}
            <ol className="rows revisions">
              {items.map((revision, index) => {
                const ref = formatRef(revision);
                const isCurrent = index === 0 && currentRev !== null;
                return (
                  <li key={ref}>
                    <input
                      type="checkbox"
                      aria-label={`Compare ${ref}`}
                      disabled={revision.purged !== undefined}
                      checked={picked.includes(ref)}
                      onChange={() => toggle(ref)}
                    />
                    <div>
                      <Link className="item-title" href={urls.diff(revision)}>
                        {summaryOf(revision)}
                      </Link>
                      <Signed of={revision} />
                    </div>
                    <RefButton of={revision} />
                    {revision.purged ? (
                      <span className="muted">
                        Purged by {revision.purged.by}: {revision.purged.reason}
                      </span>
                    ) : (
                      <div className="row revision-actions">
                        {isCurrent ? (
                          <span className="badge success">Current</span>
                        ) : (
                          <RestoreButton path={path} revision={revision} currentRev={currentRev} />
                        )}
                        <Link
                          className="button"
                          href={urls.revision(revision)}
                          aria-label={`Read ${ref}`}
                        >
                          Read
                        </Link>
                      </div>
                    )}
                  </li>
                );
              })}
            </ol>
            <LoadMore query={query} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function summaryOf({ comment, parent, path }: Revision): string {
  if (comment) return comment;
  if (!parent) return 'Created';
  return parent.path === path ? 'Edited' : `Moved from ${parent.path}`;
}
