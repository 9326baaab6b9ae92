import { nameOf } from '@wiki/core/api';
import { Activity, FileText, Folder, type LucideIcon, Plus, Search } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'wouter';
import { useList } from '../api/queries.ts';
import { IconLink } from '../components/buttons.tsx';
import { count } from '../components/format.ts';
import { LoadMore } from '../components/load-more.tsx';
import { Empty, Loaded } from '../components/states.tsx';
import { useSession } from '../session/session.tsx';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import type { Entry } from '../tree/rows.ts';
import { MoveButton } from './page-actions.tsx';

/** A path that has pages below it but none of its own. */
export function FolderScreen({ path }: { path: string }) {
  const { canWrite } = useSession();
  const { query, items, first } = useList('tree', { path });
  const title = nameOf(path) || 'Pages';
  const actions = (
    <div className="row tight">
      <IconLink icon={Search} label="Search this folder" href={urls.search({ prefix: path })} />
      <IconLink
        icon={Activity}
        label="Changes in this folder"
        href={urls.changes({ prefix: path })}
      />
      {canWrite && path && <MoveButton path={path} />}
      {canWrite && (
        <Link className="button primary" href={urls.create(path && `${path}/`)}>
          <Plus /> New page
        </Link>
      )}
    </div>
  );
  return (
    <Screen title={title} path={path} actions={actions}>
      <Loaded query={query}>
        {() => (
          <>
            <Heading title={title}>
              <span>{count(first?.pages ?? 0, 'page')}</span>
              {canWrite && path && (
                <Link href={urls.create(path)}>Write a page for this folder</Link>
              )}
            </Heading>
            {items.length === 0 ? (
              <Empty icon={Folder} title="No pages yet" />
            ) : (
              <Entries entries={items} />
            )}
            <LoadMore query={query} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

export function Entries({ entries }: { entries: Entry[] }) {
  return (
    <ul className="rows">
      {entries.map(({ path, name, title, descendants }) => (
        <PageRow
          key={path}
          path={path}
          icon={descendants > 0 ? Folder : FileText}
          title={title ?? name}
          detail={descendants > 0 ? count(descendants, 'page') : name}
        />
      ))}
    </ul>
  );
}

interface PageRowProps {
  icon: LucideIcon;
  path: string;
  title: string;
  detail: string;
}

export const PageRow = memo(function PageRow({ icon: Icon, path, title, detail }: PageRowProps) {
  return (
    <li className="page-row">
      <Link href={urls.page(path)}>
        <Icon />
        <span className="truncate">{title}</span>
        {detail !== title && <span className="truncate muted">{detail}</span>}
      </Link>
    </li>
  );
});
