import { join } from 'node:path';
import {
  type AnchoredNote,
  type Checkout,
  readRepositoryWikiSettings,
  repositoryWikiExtension,
  withLocalCheckouts,
} from '@wiki/code/repository-wiki';
import type { Caller } from '@wiki/core/api';
import { type Context, scanPages, withBodies } from '@wiki/core/extend';
import { readFrontmatter } from '@wiki/core/markdown';
import { directoriesOf, knownRepositories } from '@wiki/memory';
import { folderOf } from '@wiki/memory/api';
import type { Settings } from '../settings.ts';
import type { FeatureFactory } from './feature.ts';

/** One for each checkout, and one for a repository without any, whose origin is still private. */
async function checkouts(context: Context): Promise<Checkout[]> {
  return (await knownRepositories(context)).flatMap(({ name, origin, directories }) => {
    const repository = { name, origin: origin ?? undefined };
    const here = directories.map((directory) => ({ ...repository, directory }));
    return here.length > 0 ? here : [repository];
  });
}

async function notes(
  context: Context,
  { name, directory = '' }: Checkout,
): Promise<AnchoredNote[]> {
  // An unregistered checkout may be in a folder that has another repository's name.
  if (!(await directoriesOf(context, name)).includes(directory)) return [];
  const found: AnchoredNote[] = [];
  for (const type of ['decision', 'architecture'] as const) {
    for await (const pages of scanPages(context.read, { prefix: folderOf(name, type) })) {
      for await (const { page, content } of withBodies(context.read, pages)) {
        const { fields } = readFrontmatter(content);
        const anchors = [fields.anchors].flat().filter((anchor) => typeof anchor === 'string');
        if (anchors.length === 0 || fields.status === 'superseded') continue;
        found.push({ path: page.path, rev: page.rev, title: page.title, anchors });
      }
    }
  }
  return found;
}

const common = ({ dataDir, env }: Settings) => ({
  cacheDir: join(dataDir, 'cache'),
  settings: readRepositoryWikiSettings(env),
});

export const repositoryWiki: FeatureFactory = (settings) => [
  repositoryWikiExtension({ ...common(settings), checkouts, notes }),
];

/** For `WIKI_URL`: the caller's own checkout is still read on this machine, without its notes. */
export const withRepositoryWikis = (service: Caller, settings: Settings): Caller =>
  withLocalCheckouts(service, { ...common(settings), notes: async () => [] });
