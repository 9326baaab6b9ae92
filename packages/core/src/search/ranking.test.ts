import { describe, expect, test } from 'vitest';
import { filler, paths, wikiOf } from './testing/sample-wiki.ts';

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

test("an extension's weights change the order", async () => {
  const weights = async (_context, rows) =>
    new Map(rows.map((row) => [row.id, row.fields.old ? 0.1 : 1]));
  const pages = { old: '---\nold: true\n---\n# Cache', current: 'A cache.' };
  expect(await paths(await wikiOf(pages), 'cache')).toEqual(['old', 'current']);
  expect(await paths(await wikiOf(pages, { extensions: [{ weights }] }), 'cache')).toEqual([
    'current',
    'old',
  ]);
});
