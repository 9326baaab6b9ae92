import { times } from '../corpus/random.ts';
import { FLAT, LARGE, timed } from './case.ts';
import { type Fixture, shared } from './fixture.ts';

const MEGABYTE = 1_000_000;
const SEARCH = { growth: 3 };
const SECTION = '\n## Findings\n\nNone yet.\n';

const large = shared((f) => f.rewritten(MEGABYTE, 3));
const growing = shared((f) => f.create(f.text(MEGABYTE)));
const sectioned = shared((f) => f.create(f.text() + SECTION));
const short = shared((f) => f.history(10));
const long = shared((f) => f.history(200));
const subtree = shared(async (f) => {
  const place = { path: f.path() };
  await f.call('importPages', { pages: f.pages(100, place.path) });
  return place;
});

const at = (page: (f: Fixture) => Promise<string>) => async (f: Fixture) => ({
  path: await page(f),
});
const anyPage = (f: Fixture) => ({ path: f.page() });

const reading = [
  timed('getPage', '', anyPage, FLAT),
  timed('getPage', 'old revision', async (f) => ({
    path: await long(f),
    rev: f.random.between(1, 199),
  })),
  timed('getPage', 'at a date', async (f) => ({ path: await long(f), at: new Date().toJSON() })),
  timed('getPage', 'section', async (f) => ({ path: await sectioned(f), section: 'Findings' })),
  timed('getPage', '1 MB', at(large), LARGE),
  timed('getOutline', '', anyPage, FLAT),
  timed('getOutline', '1 MB', at(large), LARGE),
  timed('listPages', '100', () => ({}), FLAT),
  timed('listPages', 'a folder', (f) => ({ prefix: f.folder() }), FLAT),
  timed('listPages', '1,000', () => ({ limit: 1000 }), LARGE),
  timed('listPages', 'deleted', () => ({ deleted: true }), FLAT),
  timed('tree', 'root', () => ({ limit: 10 }), FLAT),
  timed('tree', 'a folder', (f) => ({ path: f.folder() }), FLAT),
  timed('getLinks', '', anyPage, FLAT),
  timed('getLinks', '1 MB', at(large), LARGE),
  timed('listBrokenLinks', 'a folder', (f) => ({ prefix: f.folder() }), LARGE),
  timed('resolveLinks', '20', (f) => ({
    path: f.page(),
    links: times(20, () => ({ wiki: true, target: f.page() })),
  })),
];

const searching = [
  timed('search', 'keywords', (f) => ({ query: f.keywords() }), SEARCH),
  timed('search', 'question', (f) => ({ query: f.question() }), SEARCH),
  timed('search', 'in a folder', (f) => ({ query: f.keywords(), prefix: f.folder() }), SEARCH),
  timed('search', 'by author', (f) => ({ query: f.keywords(), author: 'importer' }), SEARCH),
  timed('search', 'filters only', () => ({ contributor: 'importer', since: '2020-01-01' }), FLAT),
  timed('search', 'tag only', (f) => ({ tags: [`kind-${f.random.rank(10)}`] }), {
    ...FLAT,
    cli: false,
  }),
  timed('search', 'misspelt', (f) => ({ query: `${f.keywords(2)}q` }), SEARCH),
  timed('search', '50 words', (f) => ({ query: f.keywords(50) }), LARGE),
];

const history = [
  timed('listRevisions', '50', at(long)),
  timed('diff', '', at(short)),
  timed('diff', '1 MB', at(large), LARGE),
  timed('getBlame', '10 revisions', at(short)),
  timed('getBlame', '200 revisions', at(long), LARGE),
  timed('getBlame', '1 MB', at(large), LARGE),
  timed('listChanges', '50', () => ({}), FLAT),
  timed('listChanges', 'a folder', (f) => ({ prefix: f.folder() }), FLAT),
  timed('listAuthors', '', () => ({}), FLAT),
];

const writing = [
  timed('createPage', '', (f) => ({ path: f.path(), content: f.text() }), FLAT),
  timed('createPage', '1 MB', (f) => ({ path: f.path(), content: f.text(MEGABYTE) }), LARGE),
  timed('updatePage', 'append', (f) => ({ path: f.page(), append: f.line() }), FLAT),
  timed(
    'updatePage',
    'whole',
    async (f) => ({ path: await f.create(), content: f.text(), base_rev: 1 }),
    FLAT,
  ),
  timed('updatePage', 'section', async (f) => ({
    path: await f.create(f.text() + SECTION),
    section: 'Findings',
    content: f.line(),
    base_rev: 1,
  })),
  timed(
    'updatePage',
    'edits',
    async (f) => ({
      path: await f.create(f.text() + SECTION),
      edits: [{ old: 'None yet.', new: f.line() }],
    }),
    { cli: false },
  ),
  timed('updatePage', 'fields', (f) => ({ path: f.page(), fields: { checked: f.name() } }), {
    cli: false,
  }),
  timed('updatePage', 'merge', async (f) => {
    const content = f.text();
    const path = await f.create(content);
    await f.call('updatePage', { path, append: f.line() });
    return { path, content: content.replace('\n# ', '\n# Merged '), base_rev: 1, merge: true };
  }),
  timed(
    'updatePage',
    'append to 1 MB',
    async (f) => ({ path: await growing(f), append: f.line() }),
    LARGE,
  ),
  timed('deletePage', '', async (f) => ({ path: await f.create() }), FLAT),
  timed('restoreRevision', '', async (f) => ({ path: await f.history(2), rev: 1 })),
  timed('movePage', '', async (f) => ({ from: await f.create(), to: f.path() }), FLAT),
  timed(
    'movePage',
    '100 pages',
    async (f) => {
      const place = await subtree(f);
      const from = place.path;
      place.path = f.path();
      return { from, to: place.path };
    },
    LARGE,
  ),
  timed(
    'batch',
    '10 creates',
    (f) => ({ operations: f.pages(10).map((page) => ({ op: 'create' as const, ...page })) }),
    LARGE,
  ),
  timed('importPages', '100', (f) => ({ pages: f.pages(100) }), LARGE),
];

const administration = [
  timed('whoami', '', () => ({})),
  timed('createToken', '', (f) => ({ name: f.name(), role: 'reader' as const })),
  timed('listTokens', '', () => ({})),
  timed('revokeToken', '', async (f) => ({
    name: (await f.call('createToken', { name: f.name(), role: 'reader' })).name,
  })),
  timed('purge', '', async (f) => ({ path: await f.history(2), rev: 1, reason: 'Timing' }), {
    size: 'whole store',
  }),
  timed('verify', '', () => ({}), { size: 'whole store' }),
  timed('reindex', '', () => ({}), { size: 'whole store' }),
];

// Passes over the whole store come before the writes have added their megabytes to it.
export const pageCases = [...reading, ...searching, ...history, ...administration, ...writing];
