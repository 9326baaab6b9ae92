import type { Actor, Caller } from '@wiki/core/api';
import type { OpenOptions } from './local.ts';
import type { Settings } from './settings.ts';

export * from './settings.ts';

/** The wiki for someone on this machine: the deployed service if one is set, else the local store. */
export async function connect(
  settings: Settings,
  who: Omit<Actor, 'role'>,
  options?: OpenOptions,
): Promise<Caller> {
  const actor: Actor = { role: 'admin', repo: settings.repo, ...who };
  const { withAnchors } = await import('./extensions/anchors.ts');
  if (settings.service) {
    const { remoteCaller } = await import('@wiki/rest-api/remote');
    const { withRepositoryWikis } = await import('./extensions/repository-wiki.ts');
    const service = remoteCaller(settings.service.url, settings.service.token, actor);
    return withRepositoryWikis(withAnchors(service, settings), settings);
  }
  const { openLocalWiki } = await import('./local.ts');
  return withAnchors((await openLocalWiki(settings, options)).as(actor), settings);
}
