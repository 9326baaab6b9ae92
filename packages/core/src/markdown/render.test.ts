import { expect, test } from 'vitest';
import { createRenderer, parseMarkdown } from './index.ts';

const renderer = createRenderer({ wikiHref: ({ target }) => `/p/${encodeURI(target)}` });

test.each([
  ['[[a b#The End|<x>]]', '<a class="wiki-link" href="/p/a%20b#the-end">&lt;x&gt;</a>'],
  ['[[#Here]]', '<a class="wiki-link" href="#here">Here</a>'],
  ['[[1]](url) `[[a]]`', '<a href="url">[1]</a> <code>[[a]]</code>'],
  ['www.example.com', '<a href="http://www.example.com">www.example.com</a>'],
  ['a <img onerror=x><!-- hidden -->', 'a &lt;img onerror=x&gt;'],
  ['<script>x()</script>', '&lt;script&gt;x()&lt;/script&gt;'],
  ['[a](javascript:x)', '[a](javascript:x)'],
  ['[^1]: word', '[^1]: word'],
])('%j is rendered', (source, html) => {
  expect(renderer.render(source)).toBe(`<p>${html}</p>\n`);
});

test('headings get the anchors that the parser reports', () => {
  const page = '# A *b*\n> # A b\n\n[[c|D]] [e]\n---\n\n[e]: f';
  const ids = [...renderer.render(page).matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
  expect(ids).toEqual(['a-b', 'a-b-1', 'd-e']);
  expect(parseMarkdown(page).headings.map(({ anchor }) => anchor)).toEqual(ids);
});
