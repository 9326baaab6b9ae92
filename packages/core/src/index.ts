export * from './api/index.ts';
export { exportFolder, importFolder } from './folders/index.ts';
export { openWiki, type Wiki, type WikiOptions } from './wiki.ts';
