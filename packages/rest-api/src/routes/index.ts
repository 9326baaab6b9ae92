import { anchorRoutes } from './anchors.ts';
import { coreRoutes } from './core.ts';
import { memoryRoutes } from './memory.ts';
import { repositoryWikiRoutes } from './repository-wiki.ts';

export const routes = { ...coreRoutes, ...memoryRoutes, ...anchorRoutes, ...repositoryWikiRoutes };
