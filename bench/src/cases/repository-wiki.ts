import { REPO } from '../product/store.ts';
import { LARGE, timed } from './case.ts';
import { shared } from './fixture.ts';

/** The first call indexes the checkout, and is not what these cases time. */
const indexed = shared(async (f) => {
  const repository = { repo_url: REPO, source: 'local' as const };
  await f.call('readWikiStructure', repository);
  return repository;
});

export const repositoryWikiCases = [
  timed('listCodeWikiTopics', '', indexed, LARGE),
  timed('readWikiStructure', '', indexed, LARGE),
  timed('readWikiContents', '', indexed, LARGE),
  timed(
    'searchCodeWiki',
    '',
    async (f) => ({
      ...(await indexed(f)),
      query: `Where is step${f.random.rank(10)} used for ${f.keywords()}?`,
    }),
    LARGE,
  ),
];
