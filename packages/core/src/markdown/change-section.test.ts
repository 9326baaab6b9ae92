import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appendText, parseMarkdown, replaceSection } from './index.ts';

describe('replacing section A', () => {
  test.each([
    ['## A\na\n### B\n```\n## fenced\n```\n## C\nc', 'new', '## A\nnew\n## C\nc'],
    ['## A\n\na\n\n## C\n', 'new', '## A\n\nnew\n\n## C\n'],
    ['## A\n\na\n\n## C\n', '\n\nnew\n\n\n', '## A\n\n\nnew\n\n\n## C\n'],
    ['## A\n\na\n\n## C\n', '', '## A\n\n## C\n'],
    ['## A\n\na\n\n## C\n', '## a\nnew', '## a\nnew\n\n## C\n'],
    ['## A\n\na\n\n## C\n', '# A\n\nnew', '## A\n\nnew\n\n## C\n'],
    ['## A\n\na\n\n## C\n', '## A', '## A\n\n## C\n'],
    ['text\n## A\na\n', 'A\n--\nnew', 'text\n## A\nnew\n'],
    ['## A\n### A\na\n', '### A\nnew', '## A\n### A\nnew\n'],
    ['## A', "$& $' $$", "## A\n$& $' $$"],
    ['\uFEFF## A\r\na\r\n## C\r\n', 'x\ny\n', '\uFEFF## A\r\nx\r\ny\r\n## C\r\n'],
    ['## A\n## C\n', '<div>', '## A\n<div>\n\n## C\n'],
    ['## A\nC\n--\n', 'new', '## A\nnew\n\nC\n--\n'],
  ])('of %j with %j', (page, text, expected) => {
    expect(replaceSection(page, '## A', text)).toBe(expected);
  });

  test('is refused when an open fence would swallow the next section', () => {
    expect(() => replaceSection('## A\n## C\n', 'A', '```js\nx')).toThrow('heading on line 2');
  });
});

describe('appending', () => {
  test.each([
    ['- a\n', '- b\n', '- a\n- b\n'],
    ['a', 'b', 'a\nb'],
    ['a', '\nb', 'a\nb'],
    ['a\r\n', 'b\nc', 'a\r\nb\r\nc'],
    ['', 'a\r\n', 'a\r\n'],
    ['a', '', 'a'],
  ])('to the page %j the text %j', (page, text, expected) => {
    expect(appendText(page, text)).toBe(expected);
  });

  test.each(['B', '### B', 'A > B'])('to section %j comes before its blank lines', (name) => {
    expect(appendText('## A\n### B\n- a\n\n## C\n', '- b', name)).toBe(
      '## A\n### B\n- a\n- b\n\n## C\n',
    );
  });

  test('to a section does not double its heading', () => {
    expect(appendText('## A\na', '## A\nb', 'A')).toBe('## A\na\nb');
  });

  test('to an ambiguous section is refused', () => {
    expect(() => appendText('# A\n## B\n# C\n## B', 'x', 'B')).toThrow(/A > B.*C > B/s);
  });
});

const block = fc.constantFrom(
  'text  ',
  '- item\n- item',
  '> quote',
  '```\n# fenced\n```',
  'code:\n\n    # indented',
  '<div>\nhtml\n</div>',
  '|a|\n|-|\n|b|',
  "$& $' 😀",
);
const body = fc.array(block, { maxLength: 3 }).map((blocks) => blocks.join('\n\n'));
const scenario = fc
  .record({
    start: fc.constantFrom('', '\uFEFF', '---\na: 1\n---\n'),
    eol: fc.constantFrom('\n', '\r\n', '\r'),
    parts: fc.array(
      fc.record({ level: fc.integer({ min: 1, max: 4 }), underlined: fc.boolean(), body }),
      { minLength: 1, maxLength: 6 },
    ),
    pick: fc.nat(),
    text: body,
  })
  .map(({ start, eol, parts, pick, text }) => {
    const convert = (source) => source.replaceAll('\n', eol);
    const heads = parts.map(({ level, underlined }, i) =>
      underlined && level < 3
        ? `S${i}\n${' =-'[level].repeat(3)}\n`
        : `${'#'.repeat(level)} S${i}\n`,
    );
    const sources = parts.map((part, i) => heads[i] + (part.body && `${part.body}\n\n`));
    const index = pick % parts.length;
    const following = parts.findIndex(({ level }, i) => i > index && level <= parts[index].level);
    const next = following < 0 ? parts.length : following;
    const names = parts.map((_, i) => `S${i}`);
    return {
      name: names[index],
      names,
      subsections: names.slice(index + 1, next),
      before: convert(start + sources.slice(0, index).join('')),
      head: convert(heads[index]),
      section: convert(sources.slice(index, next).join('')),
      after: convert(sources.slice(next).join('')),
      text,
      converted: convert(text),
    };
  });
const headingsOf = (page) => parseMarkdown(page).headings.map(({ text }) => text);
const between = (page, before, after) => {
  expect([page.slice(0, before.length), page.slice(page.length - after.length)]).toEqual([
    before,
    after,
  ]);
  return page.slice(before.length, page.length - after.length).trimEnd();
};

test('replacing any section changes only what is under its heading', () => {
  fc.assert(
    fc.property(scenario, fc.boolean(), (given, withHeading) => {
      const { before, head, section, after, name } = given;
      const page = before + section + after;
      const result = replaceSection(page, name, (withHeading ? head : '') + given.text);
      expect(between(result, before + head, after)).toBe(given.converted.trimEnd());
      expect(headingsOf(result)).toEqual(given.names.filter((n) => !given.subsections.includes(n)));
      expect(between(replaceSection(result, name, section), before, after)).toBe(section.trimEnd());
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('appending to any section keeps all its text and every heading', () => {
  fc.assert(
    fc.property(scenario, ({ before, section, after, name, names, text }) => {
      const result = appendText(before + section + after, `\nadded\n\n${text}`, name);
      expect(between(result, before + section.trimEnd(), after).trim()).toMatch(/^added/);
      expect(headingsOf(result)).toEqual(names);
    }),
    { seed: 3, numRuns: 300 },
  );
});
