import './reading.css';
import { formatRef, keyOf, nameOf, type Page } from '@wiki/core/api';
import { lazy, Suspense, useEffect } from 'react';
import { Link } from 'wouter';
import { hasCode } from '../api/client.ts';
import { useOperation } from '../api/queries.ts';
import { RefButton } from '../components/buttons.tsx';
import { Author, Avatar, Time } from '../components/people.tsx';
import { Callout, Loaded, Notices } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { Prose } from '../markdown/markdown.tsx';
import { startRenderer, useRendered } from '../markdown/use-rendered.ts';
import { useSession } from '../session/session.tsx';
import { navigate, revisionIn, useAnchor, usePagePath, useParameters } from '../shell/location.ts';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { Contents } from './contents.tsx';
import { FolderScreen } from './folder.tsx';
import { PageActions, RestoreButton } from './page-actions.tsx';
import { Properties } from './properties.tsx';
import { Backlinks, Subpages } from './related.tsx';

const AnchorsPanel = lazy(() => import('../code/anchors-panel.tsx'));
const MissingScreen = lazy(() => import('./missing-screen.tsx'));

export function PageScreen() {
  const path = usePagePath();
  const rev = revisionIn(useParameters().rev);
  const { prefix } = useSession();
  // A token limited to a subtree may list the folders above it, but read no page there.
  const isFolder = path === '' || keyOf(prefix ?? '').startsWith(`${keyOf(path)}/`);
  const query = useOperation('getPage', { path, rev }, { enabled: !isFolder });
  const { data: page, error, isFetching } = query;
  useEffect(() => void startRenderer(), []);
  useEffect(() => {
    if (!page || error || isFetching || page.path === path) return;
    if (page.moved_from) toast(`${page.moved_from} has moved to ${page.path}`);
    const pinned = rev !== undefined || path.endsWith(`@${page.rev}`);
    navigate((pinned ? urls.revision(page) : urls.page(page.path)) + location.hash, {
      replace: true,
    });
  }, [page, error, isFetching, path, rev]);

  if (isFolder) return <FolderScreen path={path} />;
  if (hasCode(error, 'NOT_FOUND') && error.details.folder) return <FolderScreen path={path} />;
  if (hasCode(error, 'NOT_FOUND') || hasCode(error, 'PURGED')) {
    return <MissingScreen path={path} pinned={rev !== undefined} error={error} />;
  }
  return (
    <Screen
      title={page?.title ?? nameOf(path)}
      path={path}
      width="wide"
      actions={
        page && <PageActions path={page.path} currentRev={page.current_rev} shown={page.rev} />
      }
    >
      <Loaded query={query}>{(loaded) => <Article page={loaded} />}</Loaded>
    </Screen>
  );
}

function Article({ page }: { page: Page }) {
  const { path, title } = page;
  const rendered = useRendered(page);
  const anchor = useAnchor();
  const isCurrent = page.rev === page.current_rev;
  return (
    <div className="reading">
      <article>
        {!isCurrent && <OldRevision page={page} />}
        <Heading title={title}>
          <span className="row">
            <Avatar name={page.author} />
            <span>
              <Author name={page.author} />{' '}
              <Link
                className="quiet"
                href={urls.diff(page)}
                title={page.comment || 'Show what changed'}
              >
                {page.parent ? 'edited' : 'created'} <Time of={page.time} />
              </Link>
            </span>
          </span>
          <RefButton of={page} />
        </Heading>
        <Notices of={page.notices} />
        <Properties fields={page.fields} />
        {isCurrent && page.fields.anchors !== undefined && (
          <Suspense>
            <AnchorsPanel page={page} />
          </Suspense>
        )}
        <Loaded query={rendered}>
          {({ chunks, problem }) => (
            <>
              {problem && <Callout tone="warning">{problem}</Callout>}
              {chunks.length === 0 && <p className="muted">This page has no text yet.</p>}
              <Prose chunks={chunks} path={path} anchor={anchor} />
              {isCurrent && <Subpages path={path} />}
              {isCurrent && <Backlinks path={path} />}
            </>
          )}
        </Loaded>
      </article>
      <Contents sections={rendered.data?.sections} />
    </div>
  );
}

function OldRevision({ page }: { page: Page }) {
  const { path, rev, current_rev } = page;
  return (
    <Callout
      actions={
        <>
          <Link
            className="button"
            href={current_rev ? urls.diff({ path, rev: current_rev }, page) : urls.history(path)}
          >
            {current_rev ? 'Compare' : 'History'}
          </Link>
          {current_rev && <RestoreButton path={path} revision={page} currentRev={current_rev} />}
        </>
      }
    >
      {current_rev ? (
        <>
          This is revision {rev}. The <Link href={urls.page(path)}>current one</Link> is{' '}
          {current_rev}.
        </>
      ) : (
        <>
          This is {formatRef(page)}. The page has since been{' '}
          <Link href={urls.page(path)}>moved or deleted</Link>.
        </>
      )}
    </Callout>
  );
}
