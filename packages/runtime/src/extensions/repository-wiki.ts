import type { FeatureFactory } from './feature.ts';

export const repositoryWiki: FeatureFactory = () => [];
