import './dialog.css';
import * as Radix from '@radix-ui/react-dialog';
import { setNonce } from 'get-nonce';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styleNonce } from '../shell/nonce.ts';
import { IconButton } from './buttons.tsx';

setNonce(styleNonce());

interface DialogProps {
  title: string;
  /** The class of a dialog that draws all of itself, and shows no title. */
  bare?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Import it from lazily loaded code only. */
export function Dialog({ title, bare, onClose, children }: DialogProps) {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" />
        <Radix.Content
          className={bare ?? 'dialog stack'}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
          }}
        >
          <Radix.Title className={bare && 'visually-hidden'}>{title}</Radix.Title>
          {children}
          {!bare && <IconButton icon={X} label="Close" onClick={onClose} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
