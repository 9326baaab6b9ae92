import { lineageOf, nameOf } from '@wiki/core/api';
import { Compass, Menu, Search } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect } from 'react';
import { Link } from 'wouter';
import { IconButton } from '../components/buttons.tsx';
import { Empty } from '../components/states.tsx';
import { urls } from './urls.ts';

interface Shell {
  /** Whether the sidebar is always on show. */
  wide: boolean;
  online: boolean;
  open: (overlay: 'palette' | 'drawer') => void;
}

export const ShellContext = createContext<Shell>({ wide: true, online: true, open: () => {} });

interface ScreenProps {
  /** For the browser's tab, and for the top bar where there is no `path`. */
  title: string;
  /** A page path, shown as breadcrumbs. */
  path?: string;
  actions?: ReactNode;
  width?: 'text' | 'wide' | 'full';
  children: ReactNode;
}

/** The frame of every screen: a top bar, and a column for the content. */
export function Screen({ title, path, actions, width = 'text', children }: ScreenProps) {
  const { wide, online, open } = use(ShellContext);
  useEffect(() => {
    document.title = `${title} · wiki`;
  }, [title]);
  return (
    <>
      <div className="top-bar">
        {!wide && <IconButton icon={Menu} label="Open navigation" onClick={() => open('drawer')} />}
        {path ? (
          <Breadcrumbs path={path} />
        ) : (
          <span className="top-bar-title truncate">{title}</span>
        )}
        <div role="status">{!online && <span className="badge warning">Reconnecting…</span>}</div>
        {!wide && <IconButton icon={Search} label="Search" onClick={() => open('palette')} />}
        {actions && <div className="top-bar-actions">{actions}</div>}
      </div>
      <div className={`screen screen-${width}`}>{children}</div>
    </>
  );
}

function Breadcrumbs({ path }: { path: string }) {
  return (
    <nav className="breadcrumbs" aria-label="Breadcrumbs">
      <ol>
        {lineageOf(path).map((step) => (
          <li key={step}>
            <Link className="truncate" href={urls.page(step)}>
              {nameOf(step) || 'Pages'}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="screen-heading">
      <h1>{title}</h1>
      {children && <div className="byline">{children}</div>}
    </div>
  );
}

export function NoSuchScreen() {
  return (
    <Screen title="Not found">
      <Empty icon={Compass} title="There is nothing at this address" level={1}>
        <Link className="button" href="/">
          Go home
        </Link>
      </Empty>
    </Screen>
  );
}
