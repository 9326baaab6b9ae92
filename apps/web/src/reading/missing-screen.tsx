import { nameOf, type WikiError } from '@wiki/core/api';
import { FileQuestion, FileText, Trash2 } from 'lucide-react';
import { Link } from 'wouter';
import { Empty } from '../components/states.tsx';
import { useSession } from '../session/session.tsx';
import { Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { PageRow } from './folder.tsx';
import { RestoreButton } from './page-actions.tsx';
import { Subpages } from './related.tsx';

interface MissingProps {
  path: string;
  /** Whether one revision was asked for, rather than the page. */
  pinned: boolean;
  error: WikiError;
}

export default function MissingScreen({ path, pinned, error }: MissingProps) {
  const { last_rev, nearest, path: lastPath } = error.details;
  return (
    <Screen title={nameOf(path)} path={path}>
      {typeof last_rev === 'number' && !pinned ? (
        <Deleted path={typeof lastPath === 'string' ? lastPath : path} rev={last_rev} />
      ) : pinned || error.code === 'PURGED' ? (
        <Empty icon={FileQuestion} title="This revision cannot be shown" level={1}>
          <p>{error.message}</p>
          <Link className="button" href={urls.history(path)}>
            History
          </Link>
        </Empty>
      ) : (
        <Unwritten path={path} nearest={Array.isArray(nearest) ? nearest : []} />
      )}
    </Screen>
  );
}

function Deleted({ path, rev }: { path: string; rev: number }) {
  return (
    <>
      <Empty icon={Trash2} title="This page was deleted" level={1}>
        <p>Every revision of it is kept.</p>
        <div className="row">
          <Link className="button" href={urls.revision({ path, rev })}>
            Read the last revision
          </Link>
          <Link className="button" href={urls.history(path)}>
            History
          </Link>
          <RestoreButton path={path} revision={{ path, rev }} currentRev={null} />
        </div>
      </Empty>
      <Subpages path={path} />
    </>
  );
}

function Unwritten({ path, nearest }: { path: string; nearest: string[] }) {
  const { canWrite } = useSession();
  return (
    <>
      <Empty icon={FileQuestion} title="This page does not exist yet" level={1}>
        <p>
          Nothing has been written at <code>{path}</code>.
        </p>
        <div className="row">
          {canWrite && (
            <Link className="button primary" href={urls.create(path)}>
              Create this page
            </Link>
          )}
          <Link className="button" href={urls.search({ q: nameOf(path) })}>
            Search for it
          </Link>
        </div>
      </Empty>
      {nearest.length > 0 && (
        <section className="related">
          <h2>Similar paths</h2>
          <ul className="rows">
            {nearest.map((near) => (
              <PageRow key={near} icon={FileText} path={near} title={near} detail={near} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
