import { type Context, type Extension, implement } from '@wiki/core/extend';
import { repositoryWikiOperations as operations } from './api.ts';
import type { RepositoryWikiOptions } from './options.ts';
import type { RepositoryWikis } from './repository-wikis.ts';

export { withLocalCheckouts } from './beside-service.ts';
export type { AnchoredNote, Checkout, RepositoryWikiOptions } from './options.ts';
export { type RepositoryWikiSettings, readRepositoryWikiSettings } from './settings.ts';

export function repositoryWikiExtension(options: RepositoryWikiOptions): Extension {
  let loading: Promise<RepositoryWikis<Context>> | undefined;
  const load = () => {
    loading ??= import('./repository-wikis.ts').then((loaded) => loaded.repositoryWikis(options));
    return loading;
  };
  return {
    handlers: [
      implement(operations.listCodeWikiTopics, async (...call) => (await load()).topics(...call)),
      implement(operations.readWikiStructure, async (...call) => (await load()).structure(...call)),
      implement(operations.readWikiContents, async (...call) => (await load()).contents(...call)),
      implement(operations.searchCodeWiki, async (...call) => (await load()).search(...call)),
    ],
    async close() {
      (await loading)?.close();
    },
  };
}
