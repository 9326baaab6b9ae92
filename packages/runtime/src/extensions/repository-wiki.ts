import { allNotes, notesInStore, noticesFor, treesOf } from '@wiki/code/anchors';
import { type AnchoredNote, anchorOperations } from '@wiki/code/anchors/api';
import {
  type Checkout,
  readRepositoryWikiSettings,
  repositoryWikiExtension,
  withLocalCheckouts,
} from '@wiki/code/repository-wiki';
import { type Caller, type InputOf, WikiError } from '@wiki/core/api';
import { type Context, canSee } from '@wiki/core/extend';
import { directoriesOf, knownRepositories } from '@wiki/memory';
import { homeOf } from '@wiki/memory/api';
import { findWorkspace } from '@wiki/memory/workspace';
import { cacheDirOf, type Settings } from '../settings.ts';
import { anchorOptions } from './anchors.ts';
import type { FeatureFactory } from './feature.ts';
import { configuredModels } from './models.ts';

const { listAnchors } = anchorOperations;

/** One for each checkout, and one for a repository without any, whose origin is still private. */
async function checkouts(context: Context): Promise<Checkout[]> {
  const unscoped = { ...context, actor: { ...context.actor, scope: undefined } };
  return (await knownRepositories(unscoped)).flatMap(({ name, origin, remotes, directories }) => {
    const repository = {
      name,
      origin: origin ?? undefined,
      remotes,
      hidden: !canSee(context, homeOf(name)),
    };
    const here = directories.map((directory) => ({ ...repository, directory }));
    return here.length > 0 ? here : [repository];
  });
}

/** The active notes, each judged against the checkout that the wiki describes. */
async function forWiki(settings: Settings, directory: string, notes: AnchoredNote[]) {
  const trees = treesOf({ cacheDir: cacheDirOf(settings), checkout: async () => directory });
  const shown = [];
  for (const note of notes.filter(({ active }) => active)) {
    const { path, rev, title } = note;
    const anchors = note.anchors.map(({ anchor }) => anchor);
    shown.push({ path, rev, title, anchors, notices: await noticesFor(trees, note) });
  }
  return shown;
}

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
      return forWiki(
        settings,
        directory,
        await notesInStore(anchorOptions(settings), context, name),
      );
    },
  }),
];

/** For `WIKI_URL`: the caller's own checkout is read on this machine, and its notes are fetched. */
export const withRepositoryWikis = async (service: Caller, settings: Settings): Promise<Caller> =>
  withLocalCheckouts(service, {
    ...common(settings),
    answer: (await configuredModels(settings))?.answer,
    async checkouts(caller) {
      const own = await findWorkspace(caller.as({ role: 'reader' }));
      return own?.root ? [{ name: own.repo, directory: own.root }] : [];
    },
    async notes(caller, { directory }) {
      const workspace = await findWorkspace(caller.as({ role: 'reader' }), directory);
      if (!workspace) return [];
      const list = (query: InputOf<typeof listAnchors>) => caller.call(listAnchors, query);
      // A token for another subtree may still read the code in front of it.
      return allNotes({ list }, { repo: workspace.repo }).then(
        (notes) => forWiki(settings, directory, notes),
        (error) =>
          error instanceof WikiError && error.code === 'FORBIDDEN' ? [] : Promise.reject(error),
      );
    },
  });
