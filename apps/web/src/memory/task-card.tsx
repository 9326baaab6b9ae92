import { formatRef } from '@wiki/core/api';
import type { MemoryRecord } from '@wiki/memory/api';
import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { Time } from '../components/people.tsx';
import { useSession } from '../session/session.tsx';
import { urls } from '../shell/urls.ts';
import { Facts, Remarks, statusLabel } from './record.tsx';

export interface Moves {
  move: (task: MemoryRecord, status: string) => void;
  /** `path@rev` of the last move made here. */
  last: string | undefined;
  dragged: MemoryRecord | undefined;
  setDragged: (task: MemoryRecord | undefined) => void;
}

function verbFor(from: string, to: string): string {
  if (to === 'in_progress') return from === 'completed' ? 'Reopen' : 'Start';
  if (to === 'pending') return { in_progress: 'Pause', cancelled: 'Reopen' }[from] ?? 'Pending';
  return { completed: 'Finish', cancelled: 'Cancel' }[to] ?? statusLabel(to);
}

export function TaskCard({ task, moves }: { task: MemoryRecord; moves: Moves }) {
  const { canWrite } = useSession();
  const title = useRef<HTMLAnchorElement>(null);
  // The pressed button goes with the old card, so the keyboard follows the task to its new column.
  const wasMoved = moves.last === formatRef(task);
  useEffect(() => {
    if (wasMoved) title.current?.focus();
  }, [wasMoved]);
  return (
    <li
      className="task-card"
      draggable={canWrite}
      onDragStart={() => canWrite && moves.setDragged(task)}
      onDragEnd={() => moves.setDragged(undefined)}
    >
      <Link ref={title} className="item-title" href={urls.page(task.path)}>
        {task.title}
      </Link>
      <Remarks {...task} />
      <small className="row muted">
        {task.problems.length > 0 && task.status && <span className="badge">{task.status}</span>}
        <Facts of={task} />
        <Time of={task.time} />
      </small>
      {canWrite && (
        <div className="task-moves">
          {task.next_statuses.map((status) => (
            <button
              key={status}
              type="button"
              aria-label={`${verbFor(task.status, status)}: ${task.title}`}
              title={`Move to ${statusLabel(status)}`}
              onClick={() => moves.move(task, status)}
            >
              {verbFor(task.status, status)}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}
