import { describe, expect, test } from 'vitest';
import { paths, wikiOf } from './testing/sample-wiki.ts';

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
