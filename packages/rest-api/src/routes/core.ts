import type { operations } from '@wiki/core/api';
import type { Routes } from '../route.ts';

export const coreRoutes: Routes<typeof operations> = {
  listPages: ['GET /pages'],
  createPage: ['POST /pages'],
  getPage: ['GET /pages/{path}', 'GET /revision'],
  updatePage: ['PATCH /pages/{path}', 'PUT /pages/{path}'],
  deletePage: ['DELETE /pages/{path}'],
  restoreRevision: ['POST /restore'],
  movePage: ['POST /move'],
  batch: ['POST /batch'],
  importPages: ['POST /import'],

  search: ['GET /search'],
  tree: ['GET /tree'],
  getOutline: ['GET /outline'],
  getLinks: ['GET /links'],
  listBrokenLinks: ['GET /links/broken'],
  resolveLinks: ['POST /links/resolve'],

  listRevisions: ['GET /revisions'],
  diff: ['GET /diff'],
  getBlame: ['GET /blame'],
  listChanges: ['GET /changes'],
  listAuthors: ['GET /authors'],

  whoami: ['GET /whoami'],
  listTokens: ['GET /tokens'],
  createToken: ['POST /tokens'],
  revokeToken: ['DELETE /tokens'],
  purge: ['POST /purge'],
  verify: ['POST /verify'],
  reindex: ['POST /reindex'],
};
