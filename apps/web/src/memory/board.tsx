import './board.css';
import { formatRef } from '@wiki/core/api';
import { type MemoryRecord, statusesOf } from '@wiki/memory/api';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useList, useOperation, useWrite } from '../api/queries.ts';
import { Loaded } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { WriteError } from '../editing/write-error.tsx';
import { useAuthor } from '../session/author.tsx';
import { useSession } from '../session/session.tsx';
import { Heading } from '../shell/screen.tsx';
import { statusLabel } from './record.tsx';
import { type Moves, TaskCard } from './task-card.tsx';
import { TaskDialog } from './task-dialog.tsx';

const STATUSES = statusesOf('task');

export function Board({ repo }: { repo: string }) {
  const { canWrite } = useSession();
  const author = useAuthor();
  const change = useWrite('setStatus');
  const invalid = useOperation('listRecords', { repo, type: 'task', invalid: true });
  const [adding, setAdding] = useState(false);
  const [dragged, setDragged] = useState<MemoryRecord>();

  const moves: Moves = {
    dragged,
    setDragged,
    last: change.data && formatRef(change.data),
    move({ path, rev, title }, status) {
      if (change.isPending) return;
      change.mutate(
        { path, status, base_rev: rev, repo, author },
        { onSuccess: () => toast(`${statusLabel(status)}: ${title}`) },
      );
    },
  };
  return (
    <>
      <div className="memory-head">
        <Heading title="Tasks">Shared by agents and people, last changed first.</Heading>
        {canWrite && (
          <button type="button" className="button primary" onClick={() => setAdding(true)}>
            <Plus /> Add a task
          </button>
        )}
      </div>
      <WriteError error={change.error} />
      <Loaded query={invalid}>
        {({ items }) => (
          <>
            <Strays records={items} moves={moves} />
            <div className="board">
              {STATUSES.map((status) => (
                <Column key={status} repo={repo} status={status} moves={moves} />
              ))}
            </div>
          </>
        )}
      </Loaded>
      {adding && <TaskDialog repo={repo} onClose={() => setAdding(false)} />}
    </>
  );
}

/** Tasks whose status was edited into one that has no column. */
function Strays({ records, moves }: { records: MemoryRecord[]; moves: Moves }) {
  const tasks = records.filter(({ status }) => !STATUSES.includes(status));
  if (tasks.length === 0) return null;
  return (
    <section className="column strays" aria-label="Without a valid status">
      <h2>Without a valid status</h2>
      <ul className="cards">
        {tasks.map((task) => (
          <TaskCard key={task.path} task={task} moves={moves} />
        ))}
      </ul>
    </section>
  );
}

function Column({ repo, status, moves }: { repo: string; status: string; moves: Moves }) {
  const { query, items } = useList('listRecords', {
    repo,
    type: 'task',
    status: [status],
    limit: 30,
  });
  const welcome = moves.dragged?.next_statuses.includes(status) ? moves.dragged : undefined;
  return (
    <section
      className={welcome ? 'column welcoming' : 'column'}
      aria-label={statusLabel(status)}
      onDragOver={(event) => welcome && event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        if (welcome) moves.move(welcome, status);
        moves.setDragged(undefined);
      }}
    >
      <h2 data-status={status}>
        {statusLabel(status)}
        {query.data && (
          <span className="muted">{items.length + (query.hasNextPage ? '+' : '')}</span>
        )}
      </h2>
      <Loaded query={query}>
        {() =>
          items.length > 0 ? (
            <ul className="cards">
              {items.map((task) => (
                <TaskCard key={task.path} task={task} moves={moves} />
              ))}
            </ul>
          ) : (
            <p className="column-empty">No tasks</p>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <button type="button" className="button" onClick={() => query.fetchNextPage()}>
          {query.isError ? 'Could not load more. Try again' : 'Show more'}
        </button>
      )}
    </section>
  );
}
