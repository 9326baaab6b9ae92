import type { Ref } from '@wiki/core/api';
import { FilePlus, FolderInput, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { IconButton, IconLink } from '../components/buttons.tsx';
import { useSession } from '../session/session.tsx';
import { urls } from '../shell/urls.ts';

const MoveDialog = lazy(() => import('../editing/move-dialog.tsx'));
const DeleteDialog = lazy(() => import('../editing/delete-dialog.tsx'));
const RestoreDialog = lazy(() => import('../editing/restore-dialog.tsx'));

interface PageActionsProps {
  path: string;
  /** Null where no page lives at the path now. */
  currentRev: number | null | undefined;
  /** The revision on screen. An old one can be blamed but not edited. */
  shown?: number;
}

export function PageActions({ path, currentRev, shown }: PageActionsProps) {
  const { canWrite } = useSession();
  const [deleting, setDeleting] = useState<number>();
  const view = usePathname().split('/')[1];
  const oldRev = shown === currentRev ? undefined : shown;
  const views = [
    {
      label: 'Read',
      href: oldRev ? urls.revision({ path, rev: oldRev }) : urls.page(path),
      current: view === 'p',
    },
    { label: 'History', href: urls.history(path), current: view === 'history' || view === 'diff' },
    { label: 'Blame', href: urls.blame(path, oldRev), current: view === 'blame' },
  ];
  return (
    <>
      <nav className="tabs" aria-label="Views of this page">
        {views.map(({ label, href, current }) => (
          <Link key={label} href={href} aria-current={current ? 'page' : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      {canWrite && currentRev && !oldRev && (
        <div className="row tight">
          <IconLink
            icon={FilePlus}
            label="New page under this one"
            href={urls.create(`${path}/`)}
          />
          <MoveButton path={path} />
          <IconButton icon={Trash2} label="Delete" onClick={() => setDeleting(currentRev)} />
          <Link className="button primary" href={urls.edit(path)}>
            <Pencil /> Edit
          </Link>
        </div>
      )}
      <Suspense>
        {deleting && (
          <DeleteDialog path={path} rev={deleting} onClose={() => setDeleting(undefined)} />
        )}
      </Suspense>
    </>
  );
}

export function MoveButton({ path }: { path: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={FolderInput} label="Move or rename" onClick={() => setOpen(true)} />
      <Suspense>{open && <MoveDialog path={path} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

export interface Restoration {
  /** Where the page is now; the revision may be from before a move. */
  path: string;
  revision: Ref;
  currentRev: number | null;
}

export function RestoreButton({
  label = 'Restore',
  ...restoration
}: Restoration & { label?: string }) {
  // Fixed on opening, so that a revision saved meanwhile is noticed rather than replaced.
  const [asked, setAsked] = useState<Restoration>();
  if (!useSession().canWrite) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setAsked(restoration)}>
        <RotateCcw /> {label}
      </button>
      <Suspense>
        {asked && <RestoreDialog {...asked} onClose={() => setAsked(undefined)} />}
      </Suspense>
    </>
  );
}
