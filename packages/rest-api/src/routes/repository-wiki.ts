import type { Routes } from '../route.ts';

// Re-export the operations from their package, so that a browser bundle drops them.
export const repositoryWikiOperations = {};

export const repositoryWikiRoutes: Routes<typeof repositoryWikiOperations> = {};
