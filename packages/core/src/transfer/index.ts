// Copying a whole wiki: to a backup, or to another store.
export { once, slot } from '../store/sqlite/statements.ts';
export { type BackupReport, backUp } from './backup.ts';
export { copyFiles } from './copy-files.ts';
export { copyRows, saveSnapshot } from './copy-rows.ts';
export type * from './source.ts';
export { holdsWorkingWiki, openSqliteSource, requireWikiIn } from './sqlite-source.ts';
