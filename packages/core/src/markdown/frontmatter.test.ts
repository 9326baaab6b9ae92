import { expect, test } from 'vitest';
import { readFrontmatter } from './index.ts';

test.each([
  ['plain', '---\na: 1\nb: [x]\n---\n'],
  ['with a BOM and CRLF', '\uFEFF---\r\na: 1\r\nb:\r\n- x\r\n---\r\n'],
  ['with spaces after the fences, closed by dots', '--- \na: 1\nb: [x]\n...\t\n'],
  ['with a list continued at the margin', '---\nb: [ # one\n"x",\n]\na: 1\n---\n'],
  ['as JSON', '---\n{"a": 1, "b": ["x"]}\n---\n'],
  ['as TOML', '+++\r\na = 1\r\nb = ["x"]\r\n+++\r\n'],
])('frontmatter is read %s', (_name, block) => {
  expect(readFrontmatter(`${block}body`)).toEqual({
    fields: { a: 1, b: ['x'] },
    bodyStart: block.length,
  });
});

test('dates stay strings', () => {
  const fields = { date: '2026-03-16' };
  expect(readFrontmatter('---\ndate: 2026-03-16\n---').fields).toEqual(fields);
  expect(readFrontmatter('+++\ndate = 2026-03-16\n+++').fields).toEqual(fields);
});

test('fields are plain JSON that any store can hold', () => {
  const yaml = 'a: "\\0\\ud800"\nb: .inf\n__proto__: {c: 1}\nd: &d {e: 1}\nf: {<<: *d}';
  const { fields } = readFrontmatter(`---\n${yaml}\n---\n`);
  expect(JSON.stringify(fields)).toBe(
    '{"a":"\uFFFD\uFFFD","b":"Infinity","d":{"e":1},"f":{"e":1}}',
  );
  expect(fields.c).toBeUndefined();
});

const aliasBomb = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`);

test.each([
  ['---\nid: 1\ntitle: ADR-1: Storage\n---\n', 'not valid YAML at line 3'],
  ['---\nlast seen: at: noon\n---\n', 'not valid YAML at line 2'],
  ['---\na: 1\na: 2\n---\n', 'duplicated'],
  ['---\na: [1\nb: 2\n---\n', 'not valid YAML'],
  ['---\ntitle:no space\n---\n', '`name: value`'],
  ['---\na: &a [*a]\n---\n', 'levels deep'],
  [`---\na0: &a0 x\n${aliasBomb.join('\n')}\n---\n`, 'values come to over'],
  [`---\na: ${'['.repeat(10_000)}\n---\n`, 'nesting'],
  [`---\na: ${'x'.repeat(2 ** 20)}\n---\n`, 'longer than'],
  ['+++\na = 1\nb = two words\n+++\n', 'not valid TOML at line 3'],
])('unreadable frontmatter %# is reported and is not body', (block, problem) => {
  expect(readFrontmatter(`${block}body`)).toEqual({
    fields: {},
    problem: expect.stringContaining(problem),
    bodyStart: block.length,
  });
});

test('frontmatter that is never closed is reported, and stays body', () => {
  expect(readFrontmatter('---\na: 1\n\n# H')).toEqual({
    fields: {},
    problem: expect.stringContaining('never closed'),
    bodyStart: 0,
  });
});

test.each(['---\nProse between rules.\n---\n', '---\n\nProse', '----\na: 1\n----\n', ''])(
  '%j has no frontmatter',
  (page) => {
    expect(readFrontmatter(page)).toEqual({ fields: {}, bodyStart: 0 });
  },
);
