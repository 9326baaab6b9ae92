import { type ComponentType, lazy } from 'react';
import { PageScreen } from '../reading/page-screen.tsx';

/** Every screen. One under `/*` reads its page's path with `usePagePath`. */
export const ROUTES: Record<string, ComponentType> = {
  '/': lazy(() => import('../home/home-screen.tsx')),
  '/p/*?': PageScreen,
  '/edit/*': lazy(() => import('../editing/edit-screen.tsx')),
  '/new': lazy(() => import('../editing/new-screen.tsx')),
  '/history/*': lazy(() => import('../history/history-screen.tsx')),
  '/diff/*': lazy(() => import('../history/diff-screen.tsx')),
  '/blame/*': lazy(() => import('../history/blame-screen.tsx')),
  '/search': lazy(() => import('../search/search-screen.tsx')),
  '/changes': lazy(() => import('../changes/changes-screen.tsx')),
  '/memory/:view?': lazy(() => import('../memory/memory-screen.tsx')),
  '/code': lazy(() => import('../code/code-screen.tsx')),
  '/deleted': lazy(() => import('../changes/deleted-screen.tsx')),
  '/connect': lazy(() => import('../home/connect-screen.tsx')),
  '/reference': lazy(() => import('../reference/reference-screen.tsx')),
};
