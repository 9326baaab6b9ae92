import type { Routes } from '../route.ts';

// Re-export the operations from their package, so that a browser bundle drops them.
export const anchorOperations = {};

export const anchorRoutes: Routes<typeof anchorOperations> = {};
