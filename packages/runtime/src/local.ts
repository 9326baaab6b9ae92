import { openWiki, type Wiki, type WikiOptions } from '@wiki/core';
import { anchors } from './extensions/anchors.ts';
import { memory } from './extensions/memory.ts';
import { configuredModels, modelFeature } from './extensions/models.ts';
import { repositoryWiki } from './extensions/repository-wiki.ts';
import type { Settings } from './settings.ts';
import { openStorage } from './storage.ts';

export interface OpenOptions extends Pick<WikiOptions, 'digestPages'> {
  /** Given by a long-lived process, which then also does the background work. */
  onBackgroundError?(error: unknown): void;
}

/** The whole product on the store that the settings name. */
export async function openLocalWiki(
  settings: Settings,
  { onBackgroundError, digestPages }: OpenOptions = {},
): Promise<Wiki> {
  const models = await configuredModels(settings);
  const features = (
    await Promise.all(
      [memory, anchors, repositoryWiki, modelFeature].map((feature) => feature(settings, models)),
    )
  ).flat();
  const wiki = await openWiki({
    dataDir: settings.dataDir,
    extensions: features,
    digestPages,
    ...(await openStorage(settings)),
  });
  if (onBackgroundError) for (const feature of features) feature.start?.(wiki, onBackgroundError);
  return wiki;
}
