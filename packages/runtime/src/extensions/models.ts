import type { Models } from '@wiki/models';
import { readModelSettings } from '@wiki/models/settings';
import type { Settings } from '../settings.ts';
import type { FeatureFactory } from './feature.ts';

/** Undefined, with nothing loaded, unless a model is named. */
export async function configuredModels({
  env,
  dataDir,
  databaseUrl,
}: Settings): Promise<Models | undefined> {
  const settings = readModelSettings(env);
  return settings && (await import('@wiki/models')).openModels({ settings, dataDir, databaseUrl });
}

export const modelFeature: FeatureFactory = (settings, models) => [
  models?.extension ?? {
    // Another process, or an earlier setting, may have left vectors.
    scrub: async (context) => (await import('@wiki/models')).scrubVectors(context, settings),
  },
];
