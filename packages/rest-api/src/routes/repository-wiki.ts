import type { repositoryWikiOperations } from '@wiki/code/repository-wiki/api';
import type { Routes } from '../route.ts';

// Re-exported from their package, so that a browser bundle drops them.
export { repositoryWikiOperations } from '@wiki/code/repository-wiki/api';

export const repositoryWikiRoutes: Routes<typeof repositoryWikiOperations> = {
  listCodeWikiTopics: ['GET /repository-wiki/topics'],
  readWikiStructure: ['GET /repository-wiki/structure'],
  readWikiContents: ['GET /repository-wiki/contents'],
  searchCodeWiki: ['GET /repository-wiki/search'],
};
