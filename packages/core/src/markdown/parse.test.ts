import { describe, expect, test } from 'vitest';
import { parseMarkdown } from './index.ts';

const targets = (content) => parseMarkdown(content).links.map((link) => link.target);
const sources = (content) =>
  parseMarkdown(content).links.map((link) => content.slice(link.start, link.end));
const outline = (content) => parseMarkdown(content).headings.map((h) => `${h.level} ${h.text}`);
const sections = (content) =>
  parseMarkdown(content).headings.map((heading) => content.slice(heading.start, heading.end));

describe('headings', () => {
  test('a section runs to the next heading of its level or above', () => {
    expect(sections('## A\na\n### B\nb\n\nC\n-\nc')).toEqual([
      '## A\na\n### B\nb\n\n',
      '### B\nb\n\n',
      'C\n-\nc',
    ]);
  });

  test('a # line in code, HTML or frontmatter is no heading', () => {
    const page = '---\n# note\na: 1\n---\n```\n# a\n```\n\n    # b\n\n<!--\n# c\n-->\n#d\n# Real';
    expect(outline(page)).toEqual(['1 Real']);
  });

  test('a heading in a quote or list item ends with it, and ends no section outside', () => {
    expect(sections('## A\n> # Q\n> q\n\n- ## L\n  l\n- m\n\n## B\n')).toEqual([
      '## A\n> # Q\n> q\n\n- ## L\n  l\n- m\n\n',
      '> # Q\n> q\n',
      '- ## L\n  l\n',
      '## B\n',
    ]);
  });

  test('text loses its markup, and anchors are unique', () => {
    const page = '# *Use* `a_b` &amp; [c](d) [[e|f]] ##\n# Тест\n# Тест\n# Тест 1';
    expect(parseMarkdown(page).headings.map(({ text, anchor }) => [text, anchor])).toEqual([
      ['Use a_b & c f', 'use-a_b--c-f'],
      ['Тест', 'тест'],
      ['Тест', 'тест-1'],
      ['Тест 1', 'тест-1-1'],
    ]);
  });

  test.each(['\n', '\r\n', '\r'])('after a BOM and with line end %j, offsets are exact', (eol) => {
    const page = `\uFEFF${['---', 'a: 1', '---', '# T', 'x', '## U', '[l](m)'].join(eol)}`;
    const { fields, headings, links, title } = parseMarkdown(page);
    expect({ fields, title }).toEqual({ fields: { a: 1 }, title: 'T' });
    expect(headings[1]).toMatchObject({
      line: 6,
      start: page.indexOf('## U'),
      bodyStart: page.indexOf('[l]'),
      end: page.length,
    });
    expect(links).toMatchObject([{ line: 7, start: page.length - 2 }]);
    expect(outline(`\uFEFF# T${eol}`)).toEqual(['1 T']);
  });

  test.each([
    ['---\ntitle: "Two\\nlines"\n---\n# H', 'Two lines'],
    ['---\ntitle: 3.10\n---\n', '3.10'],
    ['---\nTitle: Capital\n---\n', 'Capital'],
    ['---\ntitle:\n---\n## Sub\n#\n# H', 'H'],
    [`# ${'a'.repeat(299)}😀`, 'a'.repeat(299)],
    ['## Sub', undefined],
  ])('the title of %j', (page, title) => {
    expect(parseMarkdown(page).title).toBe(title);
  });
});

describe('links', () => {
  test('each kind is found, without its anchor, query, alias or title', () => {
    const page = '[a](a.md#h "t") ![b](<b c.png?raw>) [[d?#H|x]] ![[e#^id]]\n\n[f]: /f#g';
    expect(parseMarkdown(page).links).toMatchObject([
      { kind: 'inline', embed: false, target: 'a.md', bracketed: false, line: 1 },
      { kind: 'inline', embed: true, target: 'b c.png', bracketed: true },
      { kind: 'wiki', embed: false, target: 'd?' },
      { kind: 'wiki', embed: true, target: 'e' },
      { kind: 'definition', target: '/f', line: 3 },
    ]);
    expect(sources(page)).toEqual(['a.md', 'b c.png', 'd?', 'e', '/f']);
  });

  test('Markdown escapes are undone and percent escapes kept', () => {
    const page = '[a](a\\(1\\)&#38;b%20c.md\\#h)';
    expect(targets(page)).toEqual(['a(1)&b%20c.md']);
    expect(sources(page)).toEqual(['a\\(1\\)&#38;b%20c.md']);
  });

  test.each([
    '`[[ -n "$x" ]]` and `[a](b)`',
    '```sh\n[[ -n "$x" ]]\n```',
    '    [a](b)',
    'text <!-- [a](b)\n[[c]] -->',
    '<div>\n[a](b)\n</div>',
    '\\[[a]] \\[b](c)',
    '[[a `b]]`',
    '[[[1, 2]]]',
    '[a](#here) [[#Here]] [b]() [[ ]]',
    '[^1]: word',
  ])('%j has none', (page) => {
    expect(targets(page)).toEqual([]);
  });

  test.each([
    ['[[1]](url)', ['url']],
    ['[see [[a]]](url)', ['url']],
    ['[[a]](not a link)', ['a']],
    ['[[ spaced name |x]] [[old#H\\|x]]', ['spaced name', 'old']],
    ['[![badge](i.png)](page.md)', ['i.png', 'page.md']],
    ['![a [b](c)](d)', ['d']],
    ['[[a]] [a]\n\n[a]: a.md "A"', ['a', 'a.md']],
    ['x[^1]\n\n[^1]: see [a](b) and [[c]]\n[^2]: [d](e)', ['b', 'c', 'e']],
    ['> [a\n> b]:\n>   c.md\n> [d]: e', ['c.md', 'e']],
    ['- a\n\n\t[b](\n\tc.md\n\t"t") [d](c.md)  \nlazy [[e]] ', ['c.md', 'c.md', 'e']],
    ['## [a](b) [a](b) ##', ['b', 'b']],
    ['|`[a](b)`|[a](b)|\n|-|-|\n|\\| [[c#H\\|x]] [d](e\\|f)|[[g\\|x]]|', ['b', 'c', 'e\\|f', 'g']],
  ])('in %j they stand at %j', (page, expected) => {
    expect(sources(page)).toEqual(expected);
    expect(sources(`\uFEFF${page.replaceAll('\n', '\r\n')}`)).toEqual(expected);
  });

  test('addresses count, in angle brackets or bare; file names do not', () => {
    expect(targets('<https://a.test/b#c> https://d.test/e. www.example.com README.md //f')).toEqual(
      ['https://a.test/b', 'https://d.test/e', 'http://www.example.com'],
    );
  });
});

describe('tags and aliases', () => {
  test.each([
    ['tags: [a, "#b", a, 3.10, null]', ['a', 'b', '3.10']],
    ['tags: "a,b #c"', ['a', 'b', 'c']],
    ['tag:\n  - two words', ['two words']],
    ['tags:', []],
  ])('%j', (yaml, tags) => {
    expect(parseMarkdown(`---\n${yaml}\n---\n`).tags).toEqual(tags);
  });

  test('inline tags count outside code, links and words', () => {
    const page = '#one and #a/b, #тег. #12 C#x `#code` [a #b](c#d) [[e #f]] \\#g';
    expect(parseMarkdown(page).tags).toEqual(['one', 'a/b', 'тег']);
  });

  test('aliases keep their spaces', () => {
    const page = '---\naliases: ["A, B"]\nalias: C D, E\n---\n';
    expect(parseMarkdown(page).aliases).toEqual(['A, B', 'C D', 'E']);
  });
});

describe('what follows an extreme page is still read', () => {
  test.each([
    ['nested lists', `${'- '.repeat(5000)}a`],
    ['nested quotes', `${'>'.repeat(5000)}a`],
    ['quotes in one run of lines', '>---\nb\n'.repeat(50_000)],
    ['brackets', `${'['.repeat(20_000)}a](${'!['.repeat(20_000)}`],
    ['an unfinished tag', `<a${' b'.repeat(4_000_000)} [[x]]`],
    ['one long word', `---\n${'я'.repeat(4_000_000)}\n\n---\n#${'я'.repeat(4_000_000)}`],
  ])('%s', (_name, start) => {
    const { headings, links } = parseMarkdown(`${start}\n\n# End\n[a](last)`);
    expect([headings.at(-1).text, links.at(-1).target]).toEqual(['End', 'last']);
  });
});
