export * from './blobs.ts';
export * from './checkout.ts';
export * from './git.ts';
