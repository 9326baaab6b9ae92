import { setParameters } from '../shell/location.ts';
import { statusLabel } from './record.tsx';

/** Sets the URL's `status`. The empty one stands for all. */
export function StatusTabs({ statuses, current }: { statuses: string[]; current: string }) {
  return (
    <div className="tabs">
      {statuses.map((status) => (
        <button
          key={status}
          type="button"
          aria-pressed={status === current}
          onClick={() => setParameters({ status })}
        >
          {statusLabel(status) || 'All'}
        </button>
      ))}
    </div>
  );
}
