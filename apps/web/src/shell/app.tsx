import './shell.css';
import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import { Route, Switch } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { useLiveUpdates } from '../api/live.ts';
import { Boundary } from '../components/boundary.tsx';
import { Loading } from '../components/states.tsx';
import { Toasts } from '../components/toast.tsx';
import { useMediaQuery } from '../components/use-media-query.ts';
import { ROUTES } from './routes.ts';
import { NoSuchScreen, ShellContext } from './screen.tsx';
import { Sidebar } from './sidebar.tsx';

const Palette = lazy(() => import('../search/palette.tsx'));
const Drawer = lazy(() => import('./drawer.tsx'));

export function App() {
  const online = useLiveUpdates();
  const wide = useMediaQuery('(min-width: 56rem)');
  const pathname = usePathname();
  const [overlay, setOverlay] = useState<'palette' | 'drawer'>();
  const close = () => setOverlay(undefined);
  const shell = useMemo(() => ({ wide, online, open: setOverlay }), [wide, online]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!opensPalette(event)) return;
      event.preventDefault();
      setOverlay('palette');
    };
    // Only a new step starts at the top: the browser restores the place on going back.
    const onNavigate = () => {
      setOverlay(undefined);
      if (!location.hash) scrollTo(0, 0);
    };
    addEventListener('keydown', onKey);
    addEventListener('pushState', onNavigate);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('pushState', onNavigate);
    };
  }, []);

  return (
    <ShellContext value={shell}>
      <div className="shell">
        {wide && (
          <header className="shell-side">
            <a className="skip-link button" href="#main">
              Skip to content
            </a>
            <Sidebar />
          </header>
        )}
        <main id="main" tabIndex={-1}>
          <Boundary key={pathname}>
            <Suspense
              fallback={
                <div className="screen">
                  <Loading />
                </div>
              }
            >
              <Switch>
                {Object.entries(ROUTES).map(([path, screen]) => (
                  <Route key={path} path={path} component={screen} />
                ))}
                <Route component={NoSuchScreen} />
              </Switch>
            </Suspense>
          </Boundary>
        </main>
      </div>
      <Boundary key={overlay}>
        <Suspense>
          {overlay === 'palette' && <Palette onClose={close} />}
          {overlay === 'drawer' && !wide && <Drawer onClose={close} />}
        </Suspense>
      </Boundary>
      <Toasts />
    </ShellContext>
  );
}

function opensPalette({ key, metaKey, ctrlKey, target, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented) return false;
  if (metaKey || ctrlKey) return key === 'k';
  const typing =
    target instanceof Element && target.closest('input, textarea, select, [contenteditable]');
  return key === '/' && !typing;
}
