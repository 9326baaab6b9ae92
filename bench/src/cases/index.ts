import type { OperationName } from '@wiki/rest-api/client';
import type { Case } from './case.ts';
import { administrationCases, pageCases } from './pages.ts';

export const CASES: Case[] = [...pageCases, ...administrationCases];

/** Operations that are not timed, each with the reason. */
export const EXCLUDED: Partial<Record<OperationName, string>> = {};
