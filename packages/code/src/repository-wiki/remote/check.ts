import { firstMeta } from '../api.ts';
import { counted } from '../prose.ts';
import type { RepositoryWikiSettings } from '../settings.ts';
import { Failure } from '../wiki.ts';
import { type RemoteSource, remoteSources } from './source.ts';

export { readRepositoryWikiSettings } from '../settings.ts';

const PUBLIC_REPOSITORY = { path: 'facebook/react' };

export interface RemoteCheck {
  source: RemoteSource;
  ok: boolean;
  message: string;
}

/** Asks each remote source for the wiki of a well-known public repository, and one question. */
export function checkRemoteSources(settings: RepositoryWikiSettings): Promise<RemoteCheck[]> {
  const { open } = remoteSources(settings);
  async function check(source: RemoteSource): Promise<RemoteCheck> {
    try {
      const repository = open(source, PUBLIC_REPOSITORY);
      const { sections } = await repository.wiki(firstMeta());
      await repository.ask('What is this repository for?', firstMeta());
      const read = `${counted(sections.length, 'section')} of ${PUBLIC_REPOSITORY.path}`;
      return { source, ok: true, message: `Read ${read}, and had a question answered.` };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { source, ok: false, message: `${error.code}: ${error.message}` };
    }
  }
  return Promise.all([check('codewiki'), check('deepwiki')]);
}
