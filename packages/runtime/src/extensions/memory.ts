import type { FeatureFactory } from './feature.ts';

export const memory: FeatureFactory = () => [];
