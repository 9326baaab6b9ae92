import { keyOf } from '@wiki/core/api';
import { useState } from 'react';
import type { Output } from '../api/client.ts';
import { useOperation, useWrite } from '../api/queries.ts';
import { Field } from '../components/field.tsx';
import { count } from '../components/format.ts';
import { toast } from '../components/toast.tsx';
import { useSettled } from '../components/use-settled.ts';
import { navigate } from '../shell/location.ts';
import { urls } from '../shell/urls.ts';
import { WriteDialog } from './write-dialog.tsx';
import { WriteError } from './write-error.tsx';

const MOST_SHOWN = 100;

export default function MoveDialog({ path, onClose }: { path: string; onClose: () => void }) {
  const [from] = useState(path);
  const [to, setTo] = useState(path);
  const planned = useSettled(to, 250);
  const move = useWrite('movePage');
  const plan = useOperation(
    'movePage',
    { from, to: planned, dry_run: true },
    { enabled: planned !== from && planned !== '' && (move.isIdle || move.isError) },
  );
  const onSuccess = ({ moved, relinked }: Output<'movePage'>) => {
    toast(
      `Moved ${count(moved.length, 'page')}, and repointed links in ${count(relinked.length, 'page')}.`,
    );
    onClose();
    const page = moved.find((entry) => keyOf(entry.from) === keyOf(from));
    navigate(urls.page(page?.path ?? to.replace(/^\/+/, '')), { replace: true });
  };
  return (
    <WriteDialog
      title="Move or rename"
      verb="Move"
      ready={planned === to && plan.isSuccess}
      write={move}
      onClose={onClose}
      onWrite={(signature) => move.mutate({ from, to, ...signature }, { onSuccess })}
    >
      <Field label="New path" required value={to} onValue={setTo} />
      <div aria-live="polite" className="stack">
        <WriteError error={plan.error} />
        {plan.isSuccess && <Plan {...plan.data} />}
        {plan.isPending && (
          <p className="muted">Pages under it move too, and links to them are repointed.</p>
        )}
      </div>
    </WriteDialog>
  );
}

function Plan({ moved, relinked }: Output<'movePage'>) {
  const links = relinked.flatMap((page) =>
    page.links.map((link) => ({ ...link, path: page.path })),
  );
  return (
    <>
      <p>
        Moves {count(moved.length, 'page')} and changes{' '}
        {links.length === 0
          ? 'no links'
          : `${count(links.length, 'link')} in ${count(relinked.length, 'page')}`}
        .
      </p>
      {links.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul className="relinks" aria-label="Links that will change" tabIndex={0}>
          {links.slice(0, MOST_SHOWN).map(({ path, line, before, after }, index) => (
            <li key={index}>
              <span className="muted">
                {path}, line {line}
              </span>
              <del>{before}</del>
              <ins>{after}</ins>
            </li>
          ))}
          {links.length > MOST_SHOWN && (
            <li className="muted">and {links.length - MOST_SHOWN} more</li>
          )}
        </ul>
      )}
    </>
  );
}
