import type { OperationName } from '@wiki/rest-api/client';
import { anchorCases } from './anchors.ts';
import type { Case } from './case.ts';
import { memoryCases } from './memory.ts';
import { pageCases } from './pages.ts';
import { repositoryWikiCases } from './repository-wiki.ts';

export const CASES: Case[] = [...pageCases, ...memoryCases, ...anchorCases, ...repositoryWikiCases];

/** Operations that are not timed, each with the reason. */
export const EXCLUDED: Partial<Record<OperationName, string>> = {
  recordAnchors: 'Only a remote client sends it, as the second half of an anchored write.',
};
