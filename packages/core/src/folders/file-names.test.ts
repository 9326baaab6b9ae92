import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keyOf, parsePath } from '../api/paths.ts';
import { archiveLocation, escapePath, unescapePath } from './file-names.ts';

const pieces = [
  ...['a', 'aux', 'COM1', '.', ' ', '/', '?', ':', '%', '25', '3F', '3f', '2E', '+', '%+', '.md'],
  ...['.tmp', '.git', 'node_modules', 'ß', 'ss', 'σ', 'ς', '\u200d', '\uffff', '😀'],
  ...['語'.repeat(41), 'x'.repeat(123), '?'.repeat(41)],
];
const isValid = (path) => {
  try {
    return parsePath(path).path === path;
  } catch {
    return false;
  }
};
const paths = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(''))
  .filter(isValid);

function expectPortable(file) {
  const names = file.split('/');
  for (const name of names) {
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
    expect(name).not.toMatch(/[<>:"\\|?*\uffff]|[. ]$|^(aux|com1) *(\.|$)|^$/i);
  }
  for (const folder of names.slice(0, -1)) {
    expect(folder).not.toMatch(/\.md(\.tmp)?$|^(\.git|node_modules)$/i);
  }
}

describe('file names', () => {
  test.each([
    'docs/My Setup',
    '設計/миграция',
    '100%',
    'my%20page',
    'a%2Fb',
    'a%25b',
    'why%3f',
    'auxiliary',
    'etc.',
    'node_modules',
  ])('%s is the same as a file and as a page', (name) => {
    expect(escapePath(name)).toBe(name);
    expect(unescapePath(name)).toBe(name);
  });

  test.each([
    ['aux', '%61ux'],
    ['COM1.x', '%43OM1.x'],
    ['why?', 'why%3F'],
    ['why%3F', 'why%253F'],
    ['100%?', '100%25%3F'],
    ['etc./a', 'etc%2E/a'],
    ['r0001.md/a', 'r0001%2Emd/a'],
    ['.git/node_modules/a', '%2Egit/%6Eode_modules/a'],
    ['x'.repeat(251), `${'x'.repeat(246)}%+/%+xxxxx`],
  ])('%s is escaped', (path, file) => {
    expect(escapePath(path)).toBe(file);
    expect(unescapePath(file)).toBe(path);
  });

  test('every path has a portable file that leads back to it', () => {
    fc.assert(
      fc.property(paths, (path) => {
        expectPortable(`${escapePath(path)}.md`);
        expect(unescapePath(escapePath(path))).toBe(path);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('archive locations', () => {
  test('an ordinary key is its own folder', () => {
    expect(archiveLocation('docs/set up', 1)).toBe('docs/set up/r0001.md');
    expect(archiveLocation('設計/миграция', 12345)).toBe('設計/миграция/r12345.md');
    expect(archiveLocation('why?', 2)).toBe('why%3F/r0002.md');
  });

  test('are short, portable, and distinct on a disk that folds case and normalises', () => {
    const owners = new Map();
    const lookalikes = [
      'straße',
      'strasse',
      'οδος',
      'οδοσ',
      'why?',
      'why%3f',
      'ﬁn',
      'fin',
      'ı',
      'i',
    ];
    for (const path of [...lookalikes, ...fc.sample(paths, { seed: 2, numRuns: 3000 })]) {
      const key = keyOf(path);
      const location = archiveLocation(key, 1);
      expectPortable(location);
      expect(Buffer.byteLength(location)).toBeLessThan(700);
      const folded = location.toUpperCase().normalize('NFD').replaceAll('\u200d', '');
      expect(owners.get(folded) ?? key).toBe(key);
      owners.set(folded, key);
    }
  });
});
