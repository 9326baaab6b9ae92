import './history.css';
import { formatRef, nameOf, parseRef, type Ref, type Revision } from '@wiki/core/api';
import { ArrowRight, Equal } from 'lucide-react';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.ts';
import { RefButton } from '../components/buttons.tsx';
import { Empty, Loaded } from '../components/states.tsx';
import { PageActions, RestoreButton } from '../reading/page-actions.tsx';
import { navigate, revisionIn, usePagePath, useParameters } from '../shell/location.ts';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { DiffStat, DiffView } from './diff-view.tsx';
import { Signed } from './signed.tsx';

export default function DiffScreen() {
  const path = usePagePath();
  const parameters = useParameters();
  const diff = useOperation('diff', {
    path,
    from: revisionIn(parameters.from),
    to: revisionIn(parameters.to),
    format: 'lines',
  });
  const history = useOperation('listRevisions', { path, limit: 1000 }).data;
  const revisions = history?.items ?? [];
  const head = history?.current_rev
    ? formatRef({ path: history.path, rev: history.current_rev })
    : undefined;
  return (
    <Screen
      title={`Changes to ${nameOf(path)}`}
      path={path}
      width="full"
      actions={
        history && (
          <PageActions
            path={history.path}
            currentRev={history.current_rev}
            shown={history.current_rev ?? undefined}
          />
        )
      }
    >
      <div className="padded">
        <Loaded query={diff}>
          {({ from, to, added, removed, hunks = [] }) => {
            const newer = revisions.find((revision) => formatRef(revision) === formatRef(to));
            return (
              <>
                <Heading title={newer?.comment || `Changes to ${newer?.title ?? nameOf(path)}`}>
                  {newer && <Signed of={newer} />}
                  <RefButton of={to} />
                </Heading>
                <div className="diff-bar">
                  <RevisionPicker
                    label="From"
                    value={from}
                    revisions={revisions}
                    onPick={(ref) => navigate(urls.diff(to, ref))}
                  />
                  <ArrowRight />
                  <RevisionPicker
                    label="To"
                    value={to}
                    revisions={revisions}
                    onPick={(ref) => navigate(urls.diff(ref, from.rev ? from : undefined))}
                  />
                  <DiffStat added={added} removed={removed} />
                  <Link className="button" href={urls.revision(to)}>
                    Read revision {to.rev}
                  </Link>
                  {history && from.rev > 0 && formatRef(from) !== head && (
                    <RestoreButton
                      path={history.path}
                      revision={from}
                      currentRev={history.current_rev}
                      label={`Restore revision ${from.rev}`}
                    />
                  )}
                </div>
                {hunks.length > 0 ? (
                  <DiffView key={formatRef(from) + formatRef(to)} hunks={hunks} to={to} />
                ) : (
                  <Empty icon={Equal} title="The text is the same in both" />
                )}
              </>
            );
          }}
        </Loaded>
      </div>
    </Screen>
  );
}

interface RevisionPickerProps {
  label: string;
  value: Ref;
  revisions: Revision[];
  onPick: (revision: Ref) => void;
}

function RevisionPicker({ label, value, revisions, onPick }: RevisionPickerProps) {
  const listed = revisions.some((revision) => formatRef(revision) === formatRef(value));
  return (
    <select
      aria-label={`${label} revision`}
      value={formatRef(value)}
      onChange={(event) => onPick(parseRef(event.target.value) ?? value)}
    >
      {revisions.map((revision) => (
        <option
          key={formatRef(revision)}
          value={formatRef(revision)}
          disabled={revision.purged !== undefined}
        >
          {revision.path === revisions[0]?.path ? `Revision ${revision.rev}` : formatRef(revision)}{' '}
          · {revision.author}
        </option>
      ))}
      {!listed && (
        <option value={formatRef(value)}>
          {value.rev === 0 ? 'Empty page' : `Revision ${value.rev}`}
        </option>
      )}
    </select>
  );
}
