import { type Operation, operations } from '@wiki/core/api';
import type { Route } from './route.ts';
import { anchorOperations } from './routes/anchors.ts';
import { routes } from './routes/index.ts';
import { memoryOperations } from './routes/memory.ts';
import { repositoryWikiOperations } from './routes/repository-wiki.ts';

export const allOperations = {
  ...operations,
  ...memoryOperations,
  ...anchorOperations,
  ...repositoryWikiOperations,
};

export type OperationName = keyof typeof allOperations;

export const bindings: { route: Route; operation: Operation }[] = Object.values<Operation>(
  allOperations,
).flatMap((operation) =>
  routes[operation.name as OperationName].map((route) => ({ route, operation })),
);

/** Routes that answer 201. */
export const CREATING: Route[] = ['POST /pages', 'POST /tokens'];

/** Arguments that REST spells differently. */
export const restName = (argument: string): string => (argument === 'query' ? 'q' : argument);
