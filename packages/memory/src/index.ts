export { type MemoryExtension, memoryExtension } from './extension.ts';
export { scrubCredentials } from './handoffs/scrub.ts';
export { type ProposalDraft, propose } from './proposals/proposing.ts';
export { type Draft, planRecord } from './records/changes.ts';
export { directoriesOf, knownRepositories, repositoryNamed } from './repositories/registry.ts';
export type { ProseWriter } from './upkeep/job.ts';
