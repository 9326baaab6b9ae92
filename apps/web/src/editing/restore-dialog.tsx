import { formatRef } from '@wiki/core/api';
import { useWrite } from '../api/queries.ts';
import { toast } from '../components/toast.tsx';
import type { Restoration } from '../reading/page-actions.tsx';
import { navigate } from '../shell/location.ts';
import { urls } from '../shell/urls.ts';
import { type Signature, WriteDialog } from './write-dialog.tsx';

export default function RestoreDialog({
  path,
  revision,
  currentRev,
  onClose,
}: Restoration & { onClose: () => void }) {
  const restoration = useWrite('restoreRevision');
  const restore = (signature: Signature, allow_secrets?: boolean) =>
    restoration.mutate(
      {
        path,
        rev: formatRef(revision),
        base_rev: currentRev ?? undefined,
        allow_secrets,
        ...signature,
      },
      {
        onSuccess(saved) {
          toast(
            saved.changed ? `Restored as ${formatRef(saved)}` : 'The page already has this text.',
          );
          onClose();
          navigate(urls.page(saved.path));
        },
      },
    );
  return (
    <WriteDialog
      title={`Restore revision ${revision.rev}?`}
      verb="Restore"
      write={restoration}
      onClose={onClose}
      onWrite={restore}
      onAllowSecrets={(signature) => restore(signature, true)}
    >
      <p>
        The text of <code>{formatRef(revision)}</code> is saved as a new revision. Nothing in the
        history is lost.
      </p>
    </WriteDialog>
  );
}
