import type { WikiOptions } from '@wiki/core';
import type { Settings } from './settings.ts';

/** The database and archive that the settings name, where they are not the data directory's own. */
export async function openStorage(
  _settings: Settings,
): Promise<Pick<WikiOptions, 'store' | 'archive'>> {
  return {};
}
