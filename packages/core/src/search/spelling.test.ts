import { describe, expect, test } from 'vitest';
import { paths, wikiOf } from './testing/sample-wiki.ts';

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
