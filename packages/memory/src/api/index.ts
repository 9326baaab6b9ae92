// Safe to import in a browser: names, schemas and types, with nothing that touches a store.
import { proposalOperations } from './proposals.ts';
import { recordOperations } from './records.ts';
import { repositoryOperations } from './repositories.ts';
import { todayOperations } from './today.ts';

export const memoryOperations = {
  ...todayOperations,
  ...recordOperations,
  ...proposalOperations,
  ...repositoryOperations,
};

export * from './places.ts';
export type { PlannedChange, Proposal } from './proposals.ts';
export * from './record-types.ts';
export type { ExcerptedRecord, MemoryRecord, Receipt } from './records.ts';
export { type Repository, repoArgument } from './repositories.ts';
export type { Today } from './today.ts';
