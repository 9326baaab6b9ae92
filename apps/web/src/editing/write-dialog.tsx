import { type ReactNode, useState } from 'react';
import { Dialog } from '../components/dialog.tsx';
import { Attribution, useAuthor } from '../session/author.tsx';
import { WriteError } from './write-error.tsx';

export interface Signature {
  author: string | undefined;
  comment: string | undefined;
}

interface WriteDialogProps {
  title: string;
  /** The label of the button that does it. */
  verb: string;
  tone?: 'primary' | 'danger';
  ready?: boolean;
  write: { isPending: boolean; error: Error | null };
  onWrite: (signature: Signature) => void;
  onAllowSecrets?: (signature: Signature) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a write, takes its comment, and shows why it was refused. */
export function WriteDialog(props: WriteDialogProps) {
  const {
    title,
    verb,
    tone = 'primary',
    ready = true,
    write,
    onWrite,
    onAllowSecrets,
    onClose,
  } = props;
  const [comment, setComment] = useState('');
  const signature = { author: useAuthor(), comment: comment || undefined };
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onWrite(signature);
        }}
      >
        {props.children}
        <Attribution comment={comment} onComment={setComment} />
        <WriteError
          error={write.error}
          onAllowSecrets={onAllowSecrets && (() => onAllowSecrets(signature))}
        />
        <div className="row end">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className={`button ${tone}`} disabled={!ready || write.isPending}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
