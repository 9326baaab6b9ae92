import { describe, expect, test } from 'vitest';
import { filler, wikiOf } from './testing/sample-wiki.ts';

describe('hits', () => {
  test.each([
    ['LF', (text) => text],
    ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('give the section and the passage, with %s', async (_name, save) => {
    const passage = 'We **rotate** the [signing keys](keys.md) monthly.';
    const content = `---\ntags: [a]\n---\n# Guide\n\nKeys. ${filler(300)}\n\n## Day two\n\n${filler(50)}\n${passage} ${filler(100)}`;
    const wiki = await wikiOf({ guide: save(content) });
    const [hit] = (await wiki.search({ query: 'rotating keys', highlight: true })).items;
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
    const [{ snippet, highlights }] = (await wiki.search({ query, highlight: true })).items;
    expect(snippet.slice(...highlights[0])).toBe(query);
    expect(Buffer.byteLength(snippet)).toBeLessThanOrEqual(200);
    expect(snippet.isWellFormed()).toBe(true);
  });

  test('show the opening when only the name matched', async () => {
    const wiki = await wikiOf({ runbook: '---\nowner: ops\n---\n\n# Paging\n\nCall the desk.' });
    expect((await wiki.search({ query: 'runbook' })).items[0].snippet).toBe('Call the desk.');
  });

  test('show the text of the revision that they name, when pages change during the search', async () => {
    // Weights are asked for after the records are read and before the bodies are.
    const weights = async () => {
      await wiki.updatePage({ path: 'team/edited', content: '## New\n\nA needle.', base_rev: 1 });
      await wiki.deletePage({ path: 'team/deleted' });
      await wiki.movePage({ from: 'team/moved', to: 'board/moved' });
      return new Map();
    };
    const content = `${filler(200)}\n\n## Old\n\nneedle`;
    const pages = { 'team/edited': content, 'team/deleted': content, 'team/moved': content };
    const wiki = await wikiOf(pages, { extensions: [{ weights }] });
    expect((await wiki.search({ query: 'needle', prefix: 'team' })).items).toMatchObject([
      { path: 'team/edited', rev: 2, section: 'New', snippet: 'A needle.' },
    ]);
  });

  test('show the section headed by the word, not a list that mentions it', async () => {
    const list = 'The vector can reserve; see reserve on a vector.';
    const wiki = await wikiOf({
      page: `# Vector\n\n${list}\n\n${filler(50)}\n\n## reserve\n\nSets storage aside.`,
    });
    const [hit] = (await wiki.search({ query: 'vector reserve' })).items;
    expect(hit).toMatchObject({ section: 'reserve', snippet: 'Sets storage aside.' });
  });

  test('keep the target of a link when only that matched', async () => {
    const wiki = await wikiOf({ page: 'See [this](walrus.md) and [that](other.md).' });
    expect((await wiki.search({ query: 'walrus' })).items[0].snippet).toBe(
      'See [this](walrus.md) and that.',
    );
  });
});
