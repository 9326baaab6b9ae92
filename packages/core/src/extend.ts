// For packages that add operations, rules or a store to the wiki.
export { type Attribution, authorOf } from './access/authorship.ts';
export { canSee, requireVisible, visiblePath, visiblePrefix } from './access/scope.ts';
export * from './context.ts';
export { contentOf, numberedVersion, selectVersion } from './history/versions.ts';
export { pacer } from './pacing.ts';
export { decodeCursor, encodeCursor, pageOf, sliceOf } from './pages/cursor.ts';
export { isoTime, parseDate } from './pages/dates.ts';
export { sha256Of } from './pages/digest.ts';
export { editOf } from './pages/edit.ts';
export { followPath, type Head, headToWrite, isLive, requireLive } from './pages/locate.ts';
export { presentPage, summarisePages, type Version } from './pages/present.ts';
export { type Transaction, transact } from './pages/transaction.ts';
export { applyStep, type Step } from './pages/write-handlers.ts';
export { createPage, rewritePage, updatePage } from './pages/writing.ts';
export { analyseText } from './search/analyser.ts';
export { dilution, rarity, saturate } from './search/bm25.ts';
export { fieldFilter } from './search/facets.ts';
export { searchPages } from './search/search-pages.ts';
export { isStopWord } from './search/stop-words.ts';
export { findSecrets, scrubSecrets } from './secrets/detect.ts';
export * from './store/conditions.ts';
export {
  ARCHIVE_MARKER,
  databaseFile,
  makePrivateFolder,
  revisionsFolder,
} from './store/data-directory.ts';
export { explainFailure, newerFormat, systemCode } from './store/failures.ts';
export { fileArchive } from './store/file-archive.ts';
export type * from './store/rows.ts';
export { scanPages, scanRevisions, withBodies } from './store/scan.ts';
export { sideTable } from './store/side-table.ts';
export type * from './store/store.ts';
export { compareTexts } from './text/line-diff.ts';
export { formatPatch } from './text/patch.ts';
