import { memoryExtension } from '@wiki/memory';
import type { FeatureFactory } from './feature.ts';

export const memory: FeatureFactory = (_settings, models) => [
  memoryExtension({ prose: models?.prose }),
];
