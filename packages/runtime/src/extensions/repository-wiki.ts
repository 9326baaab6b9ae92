import { allNotes, notesInStore } from '@wiki/code/anchors';
import { type AnchoredNote, anchorOperations } from '@wiki/code/anchors/api';
import {
  type Checkout,
  readRepositoryWikiSettings,
  repositoryWikiExtension,
  withLocalCheckouts,
} from '@wiki/code/repository-wiki';
import { type Caller, type InputOf, WikiError } from '@wiki/core/api';
import type { Context } from '@wiki/core/extend';
import { directoriesOf, knownRepositories } from '@wiki/memory';
import { findWorkspace } from '@wiki/memory/workspace';
import type { Settings } from '../settings.ts';
import { anchorOptions, cacheDirOf } from './anchors.ts';
import type { FeatureFactory } from './feature.ts';
import { configuredModels } from './models.ts';

const { listAnchors } = anchorOperations;

/** One for each checkout, and one for a repository without any, whose origin is still private. */
async function checkouts(context: Context): Promise<Checkout[]> {
  return (await knownRepositories(context)).flatMap(({ name, origin, directories }) => {
    const repository = { name, origin: origin ?? undefined };
    const here = directories.map((directory) => ({ ...repository, directory }));
    return here.length > 0 ? here : [repository];
  });
}

const forWiki = (notes: AnchoredNote[]) =>
  notes
    .filter(({ active }) => active)
    .map(({ path, rev, title, anchors }) => ({
      path,
      rev,
      title,
      anchors: anchors.map(({ anchor }) => anchor),
    }));

const common = (settings: Settings) => ({
  cacheDir: cacheDirOf(settings),
  settings: readRepositoryWikiSettings(settings.env),
});

export const repositoryWiki: FeatureFactory = (settings, models) => [
  repositoryWikiExtension({
    ...common(settings),
    answer: models?.answer,
    checkouts,
    async notes(context, { name, directory }) {
      // An unregistered checkout may be in a folder that has another repository's name.
      if (!(await directoriesOf(context, name)).includes(directory)) return [];
      return forWiki(await notesInStore(anchorOptions(settings), context, name));
    },
  }),
];

/** For `WIKI_URL`: the caller's own checkout is read on this machine, and its notes are fetched. */
export const withRepositoryWikis = async (service: Caller, settings: Settings): Promise<Caller> =>
  withLocalCheckouts(service, {
    ...common(settings),
    answer: (await configuredModels(settings))?.answer,
    async notes(caller, { directory }) {
      const workspace = await findWorkspace(caller.as({ role: 'reader' }), directory);
      if (!workspace) return [];
      const list = (query: InputOf<typeof listAnchors>) => caller.call(listAnchors, query);
      // A token for another subtree may still read the code in front of it.
      return allNotes({ list }, { repo: workspace.repo }).then(forWiki, (error) =>
        error instanceof WikiError && error.code === 'FORBIDDEN' ? [] : Promise.reject(error),
      );
    },
  });
