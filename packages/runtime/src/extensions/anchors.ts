import type { FeatureFactory } from './feature.ts';

export const anchors: FeatureFactory = () => [];
