import type { anchorOperations } from '@wiki/code/anchors/api';
import type { Routes } from '../route.ts';

// Re-exported from their package, so that a browser bundle drops them.
export { anchorOperations } from '@wiki/code/anchors/api';

export const anchorRoutes: Routes<typeof anchorOperations> = {
  getCodeContext: ['POST /code-context', 'GET /code-context'],
  checkAnchors: ['GET /anchors'],
  confirmAnchors: ['POST /anchors/confirm'],
  listAnchors: ['POST /anchors/list'],
  listAnchorTexts: ['GET /anchors/texts'],
  recordAnchors: ['POST /anchors/record'],
};
