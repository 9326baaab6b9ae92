import type { FeatureFactory } from './feature.ts';

export const models: FeatureFactory = () => [];
