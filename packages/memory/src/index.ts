export { memoryExtension } from './extension.ts';
export { directoriesOf, knownRepositories, repositoryNamed } from './repositories/registry.ts';
