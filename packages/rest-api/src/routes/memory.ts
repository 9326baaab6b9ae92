import type { memoryOperations } from '@wiki/memory/api';
import type { Routes } from '../route.ts';

// Re-exported from their package, so that a browser bundle drops them.
export { memoryOperations } from '@wiki/memory/api';

export const memoryRoutes: Routes<typeof memoryOperations> = {
  getToday: ['GET /today'],
  getContext: ['GET /context'],
  listRecords: ['GET /records'],
  addRecord: ['POST /records'],
  setStatus: ['POST /status'],
  logDecision: ['POST /decisions'],
  adoptDecisions: ['POST /decisions/adopt'],
  confirmPlan: ['POST /plans'],
  setHandoff: ['POST /handoffs'],
  leaveHandoff: ['POST /handoffs/automatic'],
  listProposals: ['GET /proposals'],
  getProposal: ['GET /proposal'],
  decideProposal: ['POST /proposal'],
  listReviews: ['GET /reviews'],
  submitReview: ['POST /reviews'],
  runUpkeep: ['POST /upkeep'],
  listRepositories: ['GET /repositories'],
  registerRepository: ['POST /repositories'],
  findRepository: ['GET /repository'],
  removeRepository: ['DELETE /repository'],
};
