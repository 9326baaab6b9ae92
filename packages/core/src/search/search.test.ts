import { describe, expect, test } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

async function wikiOf(pages) {
  const wiki = await temporaryWiki();
  await wiki.importPages({
    pages: Object.entries(pages).map(([path, content]) => ({ path, content })),
  });
  return wiki;
}

const paths = async (wiki, query, rest = {}) =>
  (await wiki.search({ query, ...rest })).items.map((hit) => hit.path);

const filler = (words) => 'Ordinary filler prose goes here. '.repeat(words / 5);

describe('queries as people type them', () => {
  test.each([
    [
      'src/a.ts',
      'Edit packages/core/src/a.ts first.',
      'The src folder has a b.ts and a c.ts, all ts.',
    ],
    ["don't", 'We don’t retry.', 'We do retry.'],
    ['status: done', '---\nstatus: done\n---\nA task.', '---\nstatus: open\n---\nA task.'],
    ['retry OR', 'We retry twice.', 'We give up.'],
    ['"x', 'The x axis.', 'The y axis.'],
    ['DEC-0054', 'See DEC-0054 for more on that.', 'DEC-0053 in Dec cost 0054.'],
    ['atomic_write_json', 'Always call `atomic_write_json()` here.', 'Write JSON, atomic.'],
    ['@scope/pkg', 'Install @scope/pkg today.', 'A pkg in scope.'],
    ['1.2.3', 'It was fixed in v1.2.3 at last.', 'Fixed in 3.2.1.'],
    ['user by id', 'Call getUserById.', 'A user.'],
    ['getUserById', 'Always call get_user_by_id here.', 'Get a user id.'],
    ['javascript', 'We write JavaScript.', 'We write Java.'],
    ['C++', 'We write C++17.', '# C\n\nC is C.'],
    ['C#', 'We write C#.', '# C\n\nC is C.'],
    ['--force', 'Push with --force.', 'Push gently.'],
    ['what does -Wall do?', 'Pass -Wall.', 'What does it do?'],
    ['合約', '中文合約轉換', '約定的場合'],
    ['約', '中文合約轉換', '中文'],
    ['миграция', 'План миграции базы.', 'План базы.'],
    ['resume', 'Send a résumé.', 'Send a letter.'],
    ['🚧', 'Still 🚧 here.', 'Done here.'],
    ['why did we choose SQLite?', 'we chose SQLite for storage', 'Why did we? SQLite.'],
  ])('%s', async (query, wanted, other) => {
    const wiki = await wikiOf({ wanted, other, unrelated: 'Nothing.' });
    const found = await paths(wiki, query);
    expect(found[0]).toBe('wanted');
    expect(found).not.toContain('unrelated');
  });

  test.each(['*', '"', '""', '-', '( ) :', '\0', '\ud800'])(
    '%j finds nothing and says why',
    async (query) => {
      const result = await (await wikiOf({ page: 'Some * text.' })).search({ query });
      expect(result.items).toEqual([]);
      expect(result.notices[0]).toContain('Punctuation');
    },
  );

  test('a query at the length limit is answered, and a longer one refused', async () => {
    const wiki = await wikiOf({ page: '中文 text' });
    expect(await paths(wiki, '中文'.repeat(1000))).toEqual(['page']);
    await expect(wiki.search({ query: 'a'.repeat(2001) })).rejects.toThrow(/2,?000/);
  });
});

describe('ranking', () => {
  test.each(['Retry policy', 'How to do it', 'Use -Wall in builds'])(
    'the page titled %s comes before those that list it',
    async (title) => {
      const lists = Array.from({ length: 80 }, (_, index) => [
        `index-${index}`,
        `# ${title} index\n\n## ${title}\n\n${`- [${title}](page.md)\n`.repeat(5)}`,
      ]);
      const wiki = await wikiOf({
        page: `# ${title}\n\n${filler(500)}`,
        ...Object.fromEntries(lists),
      });
      expect((await paths(wiki, title))[0]).toBe('page');
    },
  );

  test('an alias counts for more than a heading, and that for more than text', async () => {
    const wiki = await wikiOf({
      alias: '---\naliases: [Backoff rules]\n---\nOne two.',
      heading: 'One.\n\n## Backoff rules\n\nTwo three.',
      text: 'One two three. Backoff rules.',
    });
    expect(await paths(wiki, 'backoff')).toEqual(['alias', 'heading', 'text']);
  });

  test('words that stand together count for more', async () => {
    const wiki = await wikiOf({
      together: `${filler(200)} cache eviction ${filler(200)}`,
      apart: `cache ${filler(400)} eviction`,
    });
    expect(await paths(wiki, 'eviction of the cache')).toEqual(['together', 'apart']);
  });

  test('a page is found by its path', async () => {
    const wiki = await wikiOf({
      'ops/deploy': '# Shipping',
      notes: 'See ops/deploy.md, ops/deploy.md.',
    });
    expect(await paths(wiki, 'ops/deploy.md')).toEqual(['ops/deploy', 'notes']);
  });
});

describe('phrases and exclusions', () => {
  const pages = {
    lock: 'Take the write lock first.',
    reversed: 'Lock the file, then write.',
    draft: 'A draft on the write\nlock.',
    code: 'Call takeWriteLock.',
    being: 'To be or not to be.',
  };

  test.each([
    ['"write lock"', ['code', 'draft', 'lock']],
    ['“the write lock” first', ['draft', 'lock']],
    ['"to be or not"', ['being']],
    ['write -draft', ['code', 'lock', 'reversed']],
    ['write -"write lock"', ['reversed']],
    ['-lock', ['being']],
    ['"lock write"', []],
  ])('%s', async (query, expected) => {
    expect((await paths(await wikiOf(pages), query)).sort()).toEqual(expected);
  });
});

describe('spelling', () => {
  test.each(['migartion', 'nigration', 'igration', 'migrattion', 'mirgration'])(
    '%s is corrected',
    async (typo) => {
      const result = await (await wikiOf({ page: 'The migration ran.' })).search({ query: typo });
      expect(result.corrections).toEqual([{ from: typo, to: 'migration' }]);
      expect(result.items).toHaveLength(1);
    },
  );

  test('a word that some page holds, or that is quoted, is left alone', async () => {
    const wiki = await wikiOf({ one: 'A stable table.', two: 'A cable.' });
    expect(await wiki.search({ query: 'cable' })).toMatchObject({
      corrections: [],
      items: [{ path: 'two' }],
    });
    expect(await wiki.search({ query: '"fable"' })).toMatchObject({ corrections: [], items: [] });
  });

  test('a word that no page holds any more is not offered', async () => {
    const wiki = await wikiOf({ edited: 'zeppelin', deleted: 'zeppelin' });
    await wiki.deletePage({ path: 'deleted' });
    expect((await wiki.search({ query: 'zepelin' })).corrections).toHaveLength(1);
    await wiki.updatePage({ path: 'edited', content: 'balloon', base_rev: 1 });
    expect(await wiki.search({ query: 'zepelin' })).toMatchObject({ corrections: [], items: [] });
  });

  test('a scoped caller learns nothing of the words outside', async () => {
    const wiki = await wikiOf({
      'team/a': 'A merger.',
      'board/b': 'The zeppelin merges with Mercer.',
    });
    const scoped = wiki.as({ scope: 'team' });
    expect(await scoped.search({ query: 'zepelin' })).toMatchObject({ corrections: [], items: [] });
    expect(await paths(scoped, 'zepp', { partial: true })).toEqual([]);
    expect((await scoped.search({ query: 'mercer' })).corrections).toEqual([
      { from: 'mercer', to: 'merger' },
    ]);
  });

  test('the last word is completed while it is being typed', async () => {
    const wiki = await wikiOf({ page: 'Our configuration.' });
    expect(await paths(wiki, 'configurati', { partial: true })).toEqual(['page']);
    expect(await paths(wiki, 'con', { partial: true })).toEqual(['page']);
    expect(await paths(wiki, 'con')).toEqual([]);
  });
});

describe('hits', () => {
  test.each([
    ['LF', (text) => text],
    ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('give the section and the passage, with %s', async (_name, save) => {
    const passage = 'We **rotate** the [signing keys](keys.md) monthly.';
    const content = `---\ntags: [a]\n---\n# Guide\n\nKeys. ${filler(300)}\n\n## Day two\n\n${filler(50)}\n${passage} ${filler(100)}`;
    const wiki = await wikiOf({ guide: save(content) });
    const [hit] = (await wiki.search({ query: 'rotating keys' })).items;
    expect(hit).toMatchObject({ path: 'guide', rev: 1, section: 'Day two', anchor: 'day-two' });
    expect(hit.snippet).toMatch(/^We rotate the signing keys monthly\. .*…$/);
    expect(hit.highlights.map((range) => hit.snippet.slice(...range))).toEqual(['rotate', 'keys']);
  });

  test.each([
    ['needle', filler(500)],
    ['иголка', 'стог сена '.repeat(200)],
    ['合約', '𠀀中文轉換'.repeat(200)],
    ['needle', `${'x'.repeat(3000)} `],
  ])('have a short snippet that holds the match %s', async (query, around) => {
    const wiki = await wikiOf({ page: `${around}${query} ${around}` });
    const [{ snippet, highlights }] = (await wiki.search({ query })).items;
    expect(snippet.slice(...highlights[0])).toBe(query);
    expect(Buffer.byteLength(snippet)).toBeLessThanOrEqual(200);
    expect(snippet.isWellFormed()).toBe(true);
  });

  test('show the opening when only the name matched', async () => {
    const wiki = await wikiOf({ runbook: '---\nowner: ops\n---\n\n# Paging\n\nCall the desk.' });
    expect((await wiki.search({ query: 'runbook' })).items[0].snippet).toBe('Call the desk.');
  });

  test('always show the text of the revision that they name, while it is being rewritten', async () => {
    const text = (rev) => `${filler((rev % 5) * 50)}\n\n## Part ${rev}\n\nneedle ${rev}`;
    const wiki = await wikiOf({ page: text(1) });
    for (let rev = 2; rev <= 40; rev++) {
      const write = wiki.updatePage({ path: 'page', content: text(rev), base_rev: rev - 1 });
      const [{ items }] = await Promise.all([wiki.search({ query: 'needle' }), write]);
      expect(items).toMatchObject([
        { section: `Part ${items[0].rev}`, snippet: `needle ${items[0].rev}` },
      ]);
    }
  });
});

describe('filters', () => {
  test.each([
    [{ prefix: 'Team' }],
    [{ author: 'agent-a' }],
    [{ contributor: 'agent-b' }],
    [{ tags: ['#Infra', 'db'] }],
    [{ fields: { status: 'active', owner: { team: 'core' }, priority: ['1', '2'] } }],
  ])('%j applies before the limit, and with no query', async (filter) => {
    const better = Array.from({ length: 200 }, (_, index) => [
      `teams/${index}`,
      '---\ntags: [db]\nstatus: active\n---\n# Cache\ncache',
    ]);
    const wiki = await wikiOf(Object.fromEntries(better));
    const frontmatter =
      '---\ntags: [infra, db]\nstatus: Active\npriority: 2\nowner:\n  team: core\n---\n';
    await wiki.createPage({
      path: 'team/notes',
      content: frontmatter + filler(900),
      author: 'agent-a',
    });
    await wiki.updatePage({ path: 'team/notes', append: 'A cache.', author: 'agent-b' });
    expect(await paths(wiki, 'cache', { ...filter, limit: 1 })).toEqual(['team/notes']);
    expect(await paths(wiki, undefined, filter)).toEqual(['team/notes']);
  });

  test('dates bound the last change, a whole day each', async () => {
    const wiki = await wikiOf({ page: 'cache' });
    const day = (await wiki.getPage({ path: 'page' })).time.slice(0, 10);
    expect(await paths(wiki, 'cache', { since: day, until: day })).toEqual(['page']);
    expect(await paths(wiki, 'cache', { until: '2001-01-01' })).toEqual([]);
    expect(await paths(wiki, 'cache', { since: '2999-01-01' })).toEqual([]);
  });
});

test('the index follows edits, moves, deletion and restoring', async () => {
  const wiki = await wikiOf({ first: 'walrus' });
  await wiki.updatePage({ path: 'first', content: 'penguin', base_rev: 1 });
  expect(await paths(wiki, 'walrus')).toEqual([]);
  await wiki.movePage({ from: 'first', to: 'second' });
  expect(await paths(wiki, 'first')).toEqual([]);
  const [{ path, rev }] = (await wiki.search({ query: 'penguin' })).items;
  expect(path).toBe('second');
  await wiki.deletePage({ path });
  expect(await paths(wiki, 'penguin')).toEqual([]);
  await wiki.restoreRevision({ path, rev });
  expect(await paths(wiki, 'penguin')).toEqual(['second']);
});

test('paging reaches every match once, though common terms are first read only in part', async () => {
  const wiki = await temporaryWiki();
  const common = 'alpha beta gamma delta epsilon';
  for (const folder of ['a', 'b']) {
    const pages = Array.from({ length: 600 }, (_, index) => ({
      path: `${folder}/${index}`,
      content: `${common.split(' ')[index % 5]} `.repeat(index % 7) + (index % 2 ? common : 'beta'),
    }));
    await wiki.importPages({ pages });
  }
  const readAll = async (input) => {
    const { items, next_cursor: cursor } = await wiki.search(input);
    return cursor ? [...items, ...(await readAll({ ...input, cursor }))] : items;
  };

  const hits = await readAll({ query: common, limit: 100 });
  expect(hits).toHaveLength(1200);
  expect(new Set(hits.map((hit) => hit.path)).size).toBe(1200);
  const scores = hits.map((hit) => hit.score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(await readAll({ query: common, limit: 70 })).toEqual(hits);
  expect(new Set((await readAll({ prefix: 'a', limit: 100 })).map((hit) => hit.path)).size).toBe(
    600,
  );
  await expect(wiki.search({ query: common, cursor: 'junk' })).rejects.toMatchObject({
    code: 'VALIDATION',
  });
});

test('a hit shows the section headed by the word, not a list that mentions it', async () => {
  const list = 'The vector can reserve; see reserve on a vector.';
  const wiki = await wikiOf({
    page: `# Vector\n\n${list}\n\n${filler(50)}\n\n## reserve\n\nSets storage aside.`,
  });
  const [hit] = (await wiki.search({ query: 'vector reserve' })).items;
  expect(hit).toMatchObject({ section: 'reserve', snippet: 'Sets storage aside.' });
});

test('a hit keeps the target of a link when only that matched', async () => {
  const wiki = await wikiOf({ page: 'See [this](walrus.md) and [that](other.md).' });
  expect((await wiki.search({ query: 'walrus' })).items[0].snippet).toBe(
    'See [this](walrus.md) and that.',
  );
});
