export { type ExportOptions, exportFolder } from './export-folder.ts';
export { type ImportOptions, importFolder } from './import-folder.ts';
export { decodeText } from './read-file.ts';
export type { FolderReport, LeftOut } from './report.ts';
export { replaceFile } from './write-file.ts';
