import { useOperation, useWrite } from '../api/queries.ts';
import { count } from '../components/format.ts';
import { Callout } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { navigate } from '../shell/location.ts';
import { urls } from '../shell/urls.ts';
import { WriteDialog } from './write-dialog.tsx';

export default function DeleteDialog({
  path,
  rev,
  onClose,
}: {
  path: string;
  rev: number;
  onClose: () => void;
}) {
  const deletion = useWrite('deletePage');
  const backlinks = useOperation('getLinks', { path, direction: 'in' }).data;
  const onSuccess = () => {
    toast(`Deleted ${path}`);
    onClose();
    navigate(urls.page(path), { replace: true });
  };
  return (
    <WriteDialog
      title="Delete this page?"
      verb="Delete"
      tone="danger"
      write={deletion}
      onClose={onClose}
      onWrite={(signature) => deletion.mutate({ path, base_rev: rev, ...signature }, { onSuccess })}
    >
      <p>
        <code>{path}</code> keeps its history and can be restored. Pages under it stay.
      </p>
      {backlinks && backlinks.items.length > 0 && (
        <Callout tone="warning">
          This breaks the links from {backlinks.next_cursor && 'at least '}
          {count(backlinks.items.length, 'page')}.
        </Callout>
      )}
    </WriteDialog>
  );
}
