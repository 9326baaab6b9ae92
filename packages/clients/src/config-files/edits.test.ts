import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { jsonAt, missingJson, removeJson, removeJsonIfEmpty, setJson } from './json-edits.ts';
import { removeTomlTable, setTomlTable, tomlAt } from './toml-edits.ts';

const PATH = ['servers', 'wiki'];
const SERVER = { command: 'node', args: ['C:\\a "b"\\$&', 'stdio'] };

function addAndRemove(text) {
  const added = setJson(text, PATH, SERVER);
  expect(jsonAt(added, PATH)).toEqual(SERVER);
  const made = missingJson(text, ['servers']).toReversed();
  return { added, restored: made.reduce(removeJsonIfEmpty, removeJson(added, PATH)) };
}

describe('JSON', () => {
  test.each([
    '',
    '// only a comment\n',
    '{}',
    '{ }',
    '{"a":1}',
    '{ "servers": { "a": 1 } }\n',
    '{\n\t"servers": {},\n\t"inputs": []\n}',
    '{\n  "a": 1 // last\n}\n',
    '{\r\n  "servers": {\r\n    "a": 1, // trailing\r\n    // "b": 2\r\n\r\n  },\r\n}\r\n',
    '{ // nothing yet\n}',
    '{\n  "a": 1 // why\n  /* more */ }',
    '{"big": 12345678901234567890, "e": "\\u00e9", "url": "http://x/*"}',
  ])('%j comes back byte for byte', (text) => {
    expect(addAndRemove(text).restored).toBe(text);
  });

  test("an entry takes the file's indentation and line ends, and leaves a comment on its line", () => {
    expect(setJson('{\r\n\t"a": 1 // why\r\n}', ['b'], { c: 2 })).toBe(
      '{\r\n\t"a": 1, // why\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}',
    );
  });

  test.each([
    ['{\n  // a\n  "x": 1, // b\n  "y": 2\n}', '{\n  // a\n   // b\n  "y": 2\n}'],
    ['{\n  "y": 2, // a\n  "x": 1 }', '{\n  "y": 2 // a\n   }'],
    ['{\n  "x": 1,\n  "y": 2\n}', '{\n  "y": 2\n}'],
  ])('removal from %j keeps the comments', (text, rest) => {
    expect(removeJson(text, ['x'])).toBe(rest);
  });

  test('any layout keeps its values, and comes back', () => {
    const gap = fc.constantFrom('', ' ', '\n', '\r\n\t', ' // c,}\n', '/* ,{ */', '\n\n  ');
    const layout = fc.array(gap, { minLength: 30, maxLength: 30 });
    const tokens = fc.constantFrom(
      '{ "a" : [ 1 , 2 ] }',
      '{ "a" : 1 , }',
      '{ "servers" : { "x" : { } } , "z" : null }',
      '{ "servers" : { "x" : 1 , } , }',
    );
    fc.assert(
      fc.property(tokens, layout, (source, gaps) => {
        const text = source.replaceAll(' ', () => gaps.pop());
        const { added, restored } = addAndRemove(text);
        const before = parse(text);
        expect(parse(added)).toEqual({ ...before, servers: { ...before.servers, wiki: SERVER } });
        expect(restored).toBe(text);
      }),
      { seed: 6, numRuns: 500 },
    );
  });

  test.each([
    ['{\n"a": 1\n"b": 2}', 'CommaExpected on line 3'],
    ['[]', 'Its content is not an object'],
    ['{"servers": []}', '"servers" is not an object'],
    ['{"servers": {}, "servers": {}}', '"servers" twice'],
  ])('%j is refused', (text, cause) => {
    expect(() => setJson(text, PATH, SERVER)).toThrow(cause);
  });
});

describe('TOML', () => {
  test.each([
    '',
    'model = "x"',
    '# mine\r\n[servers.other] # kept\r\ncommand = "x"\r\n\r\n',
    'note = """\n[servers.wiki]\ncommand = "in a string"\n"""\n',
  ])('%j comes back byte for byte', (text) => {
    const added = setTomlTable(text, PATH, SERVER);
    expect(added.startsWith(text)).toBe(true);
    expect(tomlAt(added, PATH)).toEqual(SERVER);
    expect(removeTomlTable(added, PATH)).toBe(text);
  });

  const edited = `a = 1\n\n[servers."wiki"]\ncommand = 'old' # why\nargs = [\n  "x",\n]\ntimeout = 5\n\n[servers.wiki.tools.get]\nask = false\n\n# next\n[servers.wikipedia]\ncommand = "y"\n`;

  test('an update changes only the values', () => {
    expect(setTomlTable(edited, PATH, { command: 'new', args: ['z'] })).toBe(
      edited.replace("'old'", '"new"').replace('[\n  "x",\n]', '["z"]'),
    );
  });

  test('removal takes the tables inside, and leaves the neighbours', () => {
    expect(removeTomlTable(edited, PATH)).toBe(
      'a = 1\n\n# next\n[servers.wikipedia]\ncommand = "y"\n',
    );
  });

  test.each([
    ['a = 1\nb = ', 'line 2'],
    ['servers = { x = { command = "y" } }', 'writes servers inline'],
  ])('%j is refused', (text, cause) => {
    expect(() => setTomlTable(text, PATH, SERVER)).toThrow(cause);
  });
});
