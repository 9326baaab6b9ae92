import { type AnchorOptions, anchorsExtension, withOwnCheckout } from '@wiki/code/anchors';
import { type Caller, keyOf, WikiError } from '@wiki/core/api';
import { type PageRow, requireVisible } from '@wiki/core/extend';
import { readFrontmatter } from '@wiki/core/markdown';
import { directoriesOf, repositoryNamed } from '@wiki/memory';
import { homeOf, memoryOperations, PERSONAL, placeOf, repositoryOfPath } from '@wiki/memory/api';
import { findWorkspace, requireWorkspace, type Workspace } from '@wiki/memory/workspace';
import { cacheDirOf, type Settings } from '../settings.ts';
import type { FeatureFactory } from './feature.ts';

/** Identifying a checkout runs git, which every search that finds an anchored page would wait for. */
const WORKSPACE_MS = 10_000;

function withCode(repo: string): string {
  if (keyOf(repo) !== PERSONAL) return keyOf(repo);
  throw new WikiError('VALIDATION', 'Anchors are about code. Name a repository, not "personal".');
}

/** A proposal is a page that people can edit, so its changes may have any shape. */
function proposalIn({ key, fields }: PageRow) {
  if (placeOf(key)?.type !== 'proposal') return undefined;
  const drafts = [fields.changes ?? []].flat().map((change) => {
    const { content, fields: set } = Object(change);
    const anchored = typeof content === 'string' && content.includes('anchors');
    return { ...(anchored && readFrontmatter(content).fields), ...Object(set) };
  });
  return { accepted: fields.status === 'accepted', drafts };
}

export const anchorOptions = (settings: Settings): AnchorOptions => ({
  cacheDir: cacheDirOf(settings),
  repositoryOfPage: repositoryOfPath,
  proposalIn,
  async repositoryNamed(context, given) {
    const name = withCode(await repositoryNamed(context, given));
    requireVisible(context, homeOf(name));
    return name;
  },
  checkoutOf: async (context, repo) => (await directoriesOf(context, repo))[0],
});

export const anchors: FeatureFactory = (settings) => [anchorsExtension(anchorOptions(settings))];

/** For callers on this machine: code is read from their own checkout, wherever the store is. */
export function withAnchors(wiki: Caller, settings: Settings): Caller {
  const known = new Map<string, { workspace: Workspace | undefined; until: number }>();

  async function ownWorkspace(caller: Caller): Promise<Workspace | undefined> {
    const key = JSON.stringify(caller.actor);
    const kept = known.get(key);
    if (kept && kept.until > Date.now()) return kept.workspace;
    const workspace = await findWorkspace(caller);
    known.set(key, { workspace, until: Date.now() + WORKSPACE_MS });
    return workspace;
  }

  return withOwnCheckout(wiki, {
    cacheDir: cacheDirOf(settings),
    repositoryOfPage: repositoryOfPath,
    async repository(caller, named) {
      const own = named ? undefined : await ownWorkspace(caller);
      return withCode((own ?? (await requireWorkspace(caller, named))).repo);
    },
    async checkout(caller, repo) {
      const own = await ownWorkspace(caller);
      if (own?.root && keyOf(own.repo) === repo) return own.root;
      // A service's folders are on another machine.
      if (settings.service) return undefined;
      const { items } = await caller.call(memoryOperations.listRepositories, { limit: 1000 });
      return items.find(({ name }) => name === repo)?.directories[0];
    },
  });
}
