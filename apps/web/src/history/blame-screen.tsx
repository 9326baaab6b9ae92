import './diff.css';
import './history.css';
import { nameOf } from '@wiki/core/api';
import { memo, useMemo } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import { useList, useOperation } from '../api/queries.ts';
import { RefButton } from '../components/buttons.tsx';
import { LoadMore } from '../components/load-more.tsx';
import { Avatar, Time } from '../components/people.tsx';
import { Loaded } from '../components/states.tsx';
import { inGroupsOf, useGradual } from '../components/use-gradual.ts';
import { PageActions } from '../reading/page-actions.tsx';
import { revisionIn, usePagePath, useParameters } from '../shell/location.ts';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';

const BLOCK_LINES = 50;

export default function BlameScreen() {
  const path = usePagePath();
  const rev = revisionIn(useParameters().rev);
  const { query, items, first } = useList('getBlame', { path, rev });
  const history = useOperation('listRevisions', { path, limit: 1 }).data;
  return (
    <Screen
      title={`Blame of ${nameOf(path)}`}
      path={path}
      width="full"
      actions={
        history && (
          <PageActions
            path={path}
            currentRev={history.path === first?.path ? history.current_rev : null}
            shown={first?.rev}
          />
        )
      }
    >
      <div className="padded">
        <Loaded query={query}>
          {() => (
            <>
              <Heading title="Who wrote each line">{first && <RefButton of={first} />}</Heading>
              <div className="diff">
                {items.map((run) => (
                  <Run key={run.line} run={run} />
                ))}
              </div>
              <LoadMore query={query} />
            </>
          )}
        </Loaded>
      </div>
    </Screen>
  );
}

const Run = memo(function Run({ run }: { run: Output<'getBlame'>['items'][number] }) {
  const blocks = useMemo(() => inGroupsOf(BLOCK_LINES, run.lines), [run]);
  return (
    <div className="blame-run">
      <div className="blame-source">
        <Link href={urls.diff(run)} title={run.comment}>
          <Avatar name={run.author} />
          <span className="truncate">
            <span className="author">{run.author}</span> {run.comment}
          </span>
          <span>
            r{run.rev} · <Time of={run.time} />
          </span>
        </Link>
      </div>
      <div>
        {useGradual(blocks).map((lines, index) => {
          const first = run.line + index * BLOCK_LINES;
          return <Lines key={first} first={first} lines={lines} />;
        })}
      </div>
    </div>
  );
});

const Lines = memo(function Lines({ first, lines }: { first: number; lines: string[] }) {
  return (
    <div className={lines.length === BLOCK_LINES ? 'line-block' : undefined}>
      {lines.map((text, index) => (
        <div key={index} className="diff-row">
          <span className="line-number" data-line={first + index} />
          <span className="line-text">{text}</span>
        </div>
      ))}
    </div>
  );
});
