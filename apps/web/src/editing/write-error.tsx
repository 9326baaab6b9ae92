import type { ReactNode } from 'react';
import { hasCode } from '../api/client.ts';
import { Callout } from '../components/states.tsx';

interface WriteErrorProps {
  error: Error | null;
  /** Repeats the write with `allow_secrets`. */
  onAllowSecrets?: () => void;
  actions?: ReactNode;
}

/** Why a write was refused. The server words a conflict for a program, so that is said afresh. */
export function WriteError({ error, onAllowSecrets, actions }: WriteErrorProps) {
  if (!error) return null;
  const override = hasCode(error, 'SECRET_DETECTED') && onAllowSecrets && (
    <button type="button" className="button" onClick={onAllowSecrets}>
      Save it anyway
    </button>
  );
  return (
    <Callout tone="danger" actions={override || actions}>
      {describe(error)}
    </Callout>
  );
}

function describe(error: Error): string {
  if (hasCode(error, 'CONFLICT') && error.details.base_rev !== undefined) {
    return `Someone has saved revision ${error.details.current_rev} meanwhile. Nothing was changed: look at it first.`;
  }
  if (hasCode(error, 'ALREADY_EXISTS') && error.details.path !== undefined) {
    return `There is already a page at ${error.details.path}. Choose another path.`;
  }
  if (hasCode(error, 'NOT_FOUND') && error.details.deleted)
    return 'Someone has deleted this page meanwhile.';
  return error.message;
}
