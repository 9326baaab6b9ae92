import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composePage, readFrontmatter, setFields } from './index.ts';

test.each([
  ['date: 2026-03-16 # due\n', { tags: ['a'] }, 'date: 2026-03-16 # due\ntags:\n  - a\n'],
  ['a:   "x # y"  # why\nb: 1\n', { a: 'z' }, 'a:   z  # why\nb: 1\n'],
  ['a: "x"\nb: [ 1 ]\n', { a: 'x', b: [1], c: null }, 'a: "x"\nb: [ 1 ]\n'],
  ['tags: [a] # t\n', { tags: ['a', 'b'] }, 'tags: [a, b] # t\n'],
  ['tags: # t\n- a\n\n# next\nb: 1\n', { tags: ['c'] }, 'tags: # t\n- c\n\n# next\nb: 1\n'],
  ['a: 1 # why\n', { a: ['x'] }, 'a: # why\n  - x\n'],
  ['a: |\n  # text\n  more\n\n# next\nb:\n', { a: null, b: 2 }, '\n# next\nb: 2\n'],
  ['a: [\n"x",\n]\nb: 1\n', { b: 2 }, 'a: [\n"x",\n]\nb: 2\n'],
  ['a: [\n"x",\n]\nb: 1\n', { a: ['z'] }, 'a: [z]\nb: 1\n'],
  ['"a b": 1\nc:\n  a b: 2\n', { 'a b': 3 }, '"a b": 3\nc:\n  a b: 2\n'],
  ['  a: 1\n  b: 2\n', { a: { c: 1 }, d: 3 }, '  a:\n    c: 1\n  b: 2\n  d: 3\n'],
  ['', { a: 1 }, 'a: 1\n'],
])('in %j, setting %j changes nothing else', (before, fields, after) => {
  for (const eol of ['\n', '\r\n']) {
    const page = (yaml) => `\uFEFF---\n${yaml}---\nbody  \n`.replaceAll('\n', eol);
    expect(setFields(page(before), fields)).toBe(page(after));
  }
});

test('a page without frontmatter gets it after its BOM, with its line ends', () => {
  expect(setFields('\uFEFF# T\r\n', { a: 1, b: null })).toBe('\uFEFF---\r\na: 1\r\n---\r\n# T\r\n');
  expect(setFields('# T', { a: null })).toBe('# T');
});

test('TOML stays TOML, and new fields go above its tables', () => {
  const page = "+++\na = 'x' # why\nb = [\n  ']',\n]\n\n[params]\nc = 1\n+++\n";
  expect(setFields(page, { a: 'y', b: null, c: { d: [2] } })).toBe(
    '+++\na = "y" # why\nc = { d = [2] }\n\n[params]\nc = 1\n+++\n',
  );
});

test.each([
  ['---\ntitle: ADR-1: Storage\n---\n', { a: 1 }, 'not valid YAML at line 2'],
  ['---\ntitle: x\n', { a: 1 }, 'never closed'],
  ['---\na: &x 1\nb: *x\n---\n', { a: 2 }, 'anchors'],
  ['---\n{a: 1}\n---\n', { a: 2 }, 'one {…} mapping'],
  ['+++\n[a]\nb = 1\n+++\n', { a: 2 }, '[table]'],
  ['', { a: ['\0'] }, 'NUL'],
  ['', JSON.parse('{"__proto__": 1}'), '__proto__'],
  ['', { a: 'x'.repeat(2 ** 20) }, '1048576 characters'],
])('change %# is refused with its reason', (page, fields, reason) => {
  expect(() => setFields(page, fields)).toThrow(reason);
});

test('a body that looks like frontmatter stays body', () => {
  const page = composePage({}, '---\nstatus: accepted\n---\n');
  expect(readFrontmatter(page)).toEqual({ fields: {}, bodyStart: 8 });
});

const text = fc.string({
  unit: fc.constantFrom(
    ...['a', 'я', '😀', '1', '.', 'e', '~', 'null', 'no', '<<', '2026-03-16', '---', '...', '+++'],
    ...['\n', '\r', '\t', ' ', '\u0085', '\u00A0', '\u2028', '\uFEFF', '\x7F', '\x1B'],
    ...': # " \' \\ - ? [ ] { } , & * ! | > % @ ='.split(' '),
  ),
  maxLength: 6,
});
const scalar = fc.oneof(text, fc.boolean(), fc.integer(), fc.constantFrom(0.5, 1e21, 1e-7));
const record = (value) => fc.dictionary(text, value, { maxKeys: 3, noNullPrototype: true });
const value = fc.oneof(scalar, fc.array(scalar), record(scalar), fc.array(record(scalar)));

test('any fields read back as they were written, and leave the body alone', () => {
  const start = fc.constantFrom('---\n---\n', '---\r\n# note\r\n---\r\n', '+++\n+++\n');
  fc.assert(
    fc.property(record(value), value, start, (fields, other, empty) => {
      expect(readFrontmatter(composePage(fields, 'body')).fields).toEqual(fields);
      const page = setFields(`${empty}body`, fields);
      expect(readFrontmatter(page)).toEqual({ fields, bodyStart: page.length - 4 });
      for (const key of Object.keys(fields)) {
        const changed = setFields(page, { [key]: other });
        expect(readFrontmatter(changed).fields).toEqual({ ...fields, [key]: other });
      }
      const removals = Object.fromEntries(Object.keys(fields).map((key) => [key, null]));
      expect(setFields(page, removals)).toBe(`${empty}body`);
    }),
    { seed: 1, numRuns: 500 },
  );
});
