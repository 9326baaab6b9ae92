import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canBeWikiTarget, parseMarkdown, replaceLinkTargets } from './index.ts';

const repoint = (page, target) =>
  replaceLinkTargets(
    page,
    parseMarkdown(page)
      .links.map((link) => ({ link, target }))
      .reverse(),
  );

test.each([
  ['[[old#H\\|x]] ![[old]]', 'a/new one', '[[a/new one#H\\|x]] ![[a/new one]]'],
  ['[x](old.md#h "t") [x](OLD.md?a)', 'new.md', '[x](new.md#h "t") [x](new.md?a)'],
  ['[x](my%20page.md)', '../my page (old).md', '[x](../my%20page%20%28old%29.md)'],
  ['[x](<a b.md>) [x](<a%20b.md>)', 'c (d).md', '[x](<c (d).md>) [x](<c%20(d).md>)'],
  ['[x](а.md) [x](%D0%B0.md)', 'я.md', '[x](я.md) [x](%D1%8F.md)'],
  ['[x]: old.md "t"', 'a:b/c:#?%.md', '[x]: a%3Ab/c:%23%3F%25.md "t"'],
  ['[x]:\n  <old>', '!a', '[x]:\n  <%21a>'],
  ['[x](a)', 'Q&A &amp;.md', '[x](Q&A%20%26amp;.md)'],
  ['[[old]]', 'why? 100%', '[[why? 100%]]'],
  ['[[old|x]]', 'C#|100%]]', '[[C%23%7C100%25%5D%5D|x]]'],
  ['`[[old]]` [[1]](old)', '$&', '`[[old]]` [[1]]($&)'],
])('%j repointed to %j', (page, target, expected) => {
  expect(repoint(page, target)).toBe(expected);
});

const piece = fc.constantFrom(
  ...['[x](OLD)', '[x](<OLD#h> "t")', '![x](OLD?q)', '[![x](OLD)](OLD)'],
  ...['[[OLD]]', '![[OLD#^id]]', '[[OLD#H\\|x]]'],
  ...['`[x](code) [[code]]`', 'a <!-- [[code]] -->', '😀', '*[b]*', 'a\\|b', '&amp;'],
);
const line = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(' '));
const layouts = [
  (a, b) => `${a}  \n   ${b}`,
  (a, b) => `## ${a} ##\n${b}\n===`,
  (a, b) => `> 1. ${a}\n>\t  ${b}\nlazy ${a}`,
  (a, b) => `-\t${a}\n\n\t- ${b}`,
  (a, b) => `| ${a} | ${b} |\n|-|-|\n${b}|${b}`,
  (a, b) => `> |${a}|\n> |-|\n> |${b}|`,
  (a, b) => `[^1]: ${a}\n${b}`,
  (a) => `[r]: OLD#h\n> [s]:\n> <OLD> 't'\n> ${a}`,
  () => '```\n[x](code) [[code]]\n```',
];
const block = fc.tuple(fc.constantFrom(...layouts), line, line).map(([lay, a, b]) => lay(a, b));
const page = fc
  .tuple(
    fc.constantFrom('', '\uFEFF', '---\na: 1\n---\n'),
    fc.array(block, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('\n', '\r\n', '\r'),
  )
  .map(([start, blocks, eol]) => (start + blocks.join('\n\n')).replaceAll('\n', eol));
const path = fc.string({
  unit: fc.constantFrom(...'aя😀/. \u00A0#?%()<>[]|\\`"\'*_!^:&;$', '%20', '&lt;', '-->'),
  minLength: 1,
  maxLength: 8,
});

test('every link, wherever it stands, can be repointed to any path and back', () => {
  fc.assert(
    fc.property(page, path, (content, target) => {
      const before = parseMarkdown(content).links;
      expect(before.map(({ start }) => start)).toEqual(
        [...content.matchAll(/OLD/g)].map(({ index }) => index),
      );
      const moved = repoint(content, target);
      const after = parseMarkdown(moved).links.map((link) => {
        const isPlain = link.kind === 'wiki' && canBeWikiTarget(target);
        return [link.kind, link.line, isPlain ? link.target : decodeURIComponent(link.target)];
      });
      expect(after).toEqual(before.map((link) => [link.kind, link.line, target]));
      expect(repoint(moved, 'OLD')).toBe(content);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
