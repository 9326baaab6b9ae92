import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { sectionsOf } from './sections.ts';

const page = '---\ntags: [a]\n---\n# Cars\n\nOpening.\n\n## Empty\n\n## Fuel\n\nDiesel.\nOr not.\n';
const textsOf = async (...given) => (await sectionsOf(...given)).map(({ text }) => text);

test.each([page, `\ufeff${page.replaceAll('\n', '\r\n')}`])(
  'each section carries its title and heading',
  async (content) => {
    expect(await textsOf('Cars', content)).toEqual([
      'Cars\n\nOpening.',
      'Cars > Fuel\n\nDiesel.\nOr not.',
    ]);
    expect((await sectionsOf('Cars', content))[1].start).toBe(content.indexOf('Diesel'));
  },
);

test('a page with no text is its title', async () => {
  expect(await textsOf('Cars', '# Cars\n')).toEqual(['Cars']);
});

test.each([' ', '\n\n', ''])('a long section is cut into pieces that lose nothing', async (gap) => {
  const content = Array.from({ length: 2000 }, (_, n) => `字${n}`).join(gap);
  const texts = await textsOf('', content);
  expect(Math.max(...texts.map((text) => text.length))).toBeLessThanOrEqual(1500);
  expect(texts.join(gap)).toBe(content);
});

test('a key that spans two pieces is in neither', async () => {
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
    type: 'pkcs1',
    format: 'pem',
  });
  const text = (await textsOf('Keys', `${'word '.repeat(200)}\n${key}\nafter`)).join('\n');
  expect(text).toContain('after');
  for (const line of key.split('\n').slice(1, -2)) expect(text).not.toContain(line);
});
