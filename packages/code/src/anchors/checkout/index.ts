// Reads a checkout. Loaded only once a page turns out to have anchors.
export { takeBaselines } from './baselines.ts';
export { inspectAll } from './inspect.ts';
export { type WorkingTree, workingTree } from './working-tree.ts';
