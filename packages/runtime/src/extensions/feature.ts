import type { Wiki } from '@wiki/core';
import type { Extension } from '@wiki/core/extend';
import type { Models } from '@wiki/models';
import type { Settings } from '../settings.ts';

/** One package's part in an open wiki. */
export interface Feature extends Extension {
  /** Starts background work. Only `serve` and `stdio` call it; `close` must end that work. */
  start?(wiki: Wiki, onError: (error: unknown) => void): void;
}

export type FeatureFactory = (
  settings: Settings,
  models?: Models,
) => Promise<Feature[]> | Feature[];
