import { join } from 'node:path';
import {
  readRepositoryWikiSettings,
  repositoryWikiExtension,
  withLocalCheckouts,
} from '@wiki/code/repository-wiki';
import type { Caller } from '@wiki/core/api';
import type { Settings } from '../settings.ts';
import type { FeatureFactory } from './feature.ts';

const common = ({ dataDir, env }: Settings) => ({
  cacheDir: join(dataDir, 'cache'),
  settings: readRepositoryWikiSettings(env),
});

export const repositoryWiki: FeatureFactory = (settings) => [
  repositoryWikiExtension({
    ...common(settings),
    checkouts: async () => [],
    notes: async () => [],
  }),
];

/** For `WIKI_URL`: the caller's own checkout is still read on this machine. */
export const withRepositoryWikis = (service: Caller, settings: Settings): Caller =>
  withLocalCheckouts(service, { ...common(settings), notes: async () => [] });
