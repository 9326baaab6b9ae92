import { readdirSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder, temporaryRepository } from '../../testing/repository.ts';
import { openWikis } from '../../testing/repository-wikis.ts';

const FILES = {
  'package.json': '{"name": "shop", "description": "A small shop"}',
  'README.md':
    '# Shop\n\n[![build](b.svg)](ci)\n\nSells things.\n\n## Refunds\n\nA refund takes ten days.\n',
  'src/money/index.ts':
    '/** Amounts in cents. */\n\n/** Rounds half to even. */\nexport function roundCents(amount: number): number {\n  return amount\n}\nfunction hidden() {}\n',
  'src/money/index.test.ts': "import { roundCents } from './index.ts'\nroundCents(1)\n",
  'src/cart/cart.ts':
    "import * as z from 'zod'\nimport { roundCents } from '../money'\nexport class Cart {\n  /** With tax. */\n  total() { return roundCents(1) }\n}\n",
  'src/api/routes.ts': "import { Cart } from '../cart/cart.js'\nimport '../money/index.ts'\n",
};
const NOTE = {
  path: 'repos/shop/decisions/cents',
  rev: 2,
  title: 'Money is cents',
  anchors: ['src/money/index.ts#roundCents'],
};

async function shop(options = {}, files = FILES) {
  const repository = temporaryRepository(files);
  return { ...repository, ...(await openWikis({ directory: repository.root, ...options })) };
}

describe('pages', () => {
  test('modules are ordered by how much they are imported', async () => {
    const { data, meta } = await (await shop({ notes: [NOTE] })).structure();
    expect(meta).toMatchObject({ source: 'local', truncated: false });
    expect(data.sections.map(({ title }) => title)).toEqual([
      ...[
        'Overview',
        'Decisions',
        'Import diagram',
        'Recent commits',
        'Documentation',
        'README.md',
      ],
      ...['Modules', 'src/money/', 'src/cart/', 'src/api/'],
    ]);
  });

  test('every listed title reads its own section', async () => {
    const { structure, contents } = await shop();
    for (const { title } of (await structure()).data.sections) {
      expect((await contents({ section_title: title })).meta.section).toBe(title);
    }
  });

  test('a module shows its signatures, importers, tests, commits and decisions', async () => {
    const { contents, commit } = await shop({
      notes: [NOTE, { ...NOTE, title: 'Elsewhere', anchors: ['src/api/*'] }],
    });
    commit('Round [better]', { 'src/money/index.ts': `${FILES['src/money/index.ts']}\n` });
    const { data } = await contents({ section_title: 'money' });
    expect(data).toContain('Amounts in cents.');
    expect(data).toContain(
      '- `function roundCents(amount: number): number` (line 4): Rounds half to even.',
    );
    expect(data).toContain('imported by 2 other source files, changed in 1 recent commit');
    expect(data).toContain('**Likely tests:** `src/money/index.test.ts`');
    expect(data).toContain('Round \\[better\\]');
    expect(data).toContain('**Money is cents** (page `repos/shop/decisions/cents@2`)');
    expect(data).not.toMatch(/hidden|Elsewhere/);
    expect((await contents({ section_title: 'src/money/index.ts' })).data).toContain('hidden()');
  });

  test('the overview opens with what the repository says of itself', async () => {
    const { data } = await (await shop()).contents({ section_title: 'overview' });
    expect(data).toContain('A small shop\n\nSells things.\n');
  });

  test('a folder’s name stays text in the diagram', async () => {
    const files = { 'a"]<b>/x.ts': "import '../c/y'", 'c/y.ts': '' };
    const { data } = await (await shop({}, files)).contents({ section_title: 'diagram' });
    expect(data).toContain(
      '```mermaid\nflowchart LR\n  m0["c/"]\n  m1["a#34;#93;#60;b#62;/"]\n  m1 -->|1| m0\n```',
    );
  });

  test('the parts of a cut reply join up to the whole', async () => {
    const { root, contents, structure } = await shop(
      {},
      { ...FILES, 'docs/emoji.md': '😀'.repeat(400) },
    );
    const small = await openWikis({
      directory: root,
      environment: { WIKI_REPOSITORY_REPLY_CHARACTERS: '201' },
    });
    let joined = '';
    for (let offset = 0; offset !== undefined; ) {
      const { data, meta } = await small.contents({ offset });
      expect(data.length).toBeLessThanOrEqual(201);
      expect(data.isWellFormed()).toBe(true);
      expect(meta.truncated).toBe(meta.next_offset !== undefined);
      joined += data;
      offset = meta.next_offset;
    }
    expect(joined).toBe((await contents()).data);
    expect((await small.contents({ offset: joined.length })).code).toBe('VALIDATION');

    const first = await small.structure();
    const second = await small.structure({ offset: first.meta.next_offset });
    const both = [...first.data.sections, ...second.data.sections];
    expect(first.meta.truncated).toBe(true);
    expect(both).toEqual((await structure()).data.sections.slice(0, both.length));
  });

  test('an unknown title is answered with the nearest', async () => {
    const reply = await (await shop()).contents({ section_title: 'src/mony/' });
    expect(reply).toMatchObject({
      code: 'NO_CONTENT',
      message: expect.stringContaining('are "src/money/"'),
    });
  });
});

describe('questions', () => {
  test.each([
    ['where is roundCents defined?', '- `src/money/index.ts:4`: function `roundCents`'],
    ['Cart::total', '- `src/cart/cart.ts:5`: method `Cart.total`'],
    [
      'what imports src/money/index.ts?',
      '(3 imports)\n\n- `src/cart/cart.ts:2`\n- `src/api/routes.ts:2`\n- `src/money/index.test.ts:1`',
    ],
    ['who imports routes.ts', 'No tracked file does.'],
    ['which files import zod', '- `src/cart/cart.ts:1`'],
    ['what does cart.ts import?', '- `src/money/index.ts` at `src/cart/cart.ts:2`'],
    [
      'how long do refunds take?',
      '### `README.md:7-9` Refunds\n\n```md\n## Refunds\n\nA refund takes ten days.\n```',
    ],
    ['how are cents rounded', '**Money is cents**'],
  ])('%s', async (query, expected) => {
    expect((await (await shop({ notes: [NOTE] })).search({ query })).data).toContain(expected);
  });

  test('words that no file has are an error, not an empty success', async () => {
    const { search } = await shop();
    for (const query of ['kubernetes', '*', '"(('])
      expect((await search({ query })).code).toBe('NO_CONTENT');
  });

  test('a BOM and CRLF change no answer', async () => {
    const windows = Object.entries(FILES).map(([path, text]) => [
      path,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    const query = 'how are refunds and cents rounded in the shop';
    const { data } = await (await shop({}, Object.fromEntries(windows))).search({ query });
    expect(data).toBe((await (await shop()).search({ query })).data);
  });
});

describe('the index', () => {
  test('reads only tracked files, and no link or credentials file', async () => {
    const outside = join(temporaryFolder(), 'secret.md');
    writeFileSync(outside, 'swordfish');
    const { root, commit, write, search } = await shop();
    symlinkSync(outside, join(root, 'link.md'));
    commit('Add', { '.env': 'KEY=swordfish' });
    write({ 'untracked.md': 'swordfish' });
    rmSync(join(root, 'README.md'));
    symlinkSync(outside, join(root, 'README.md'));
    expect((await search({ query: 'swordfish' })).code).toBe('NO_CONTENT');
  });

  test('names the files that it could not read', async () => {
    const { contents } = await shop(
      {},
      { ...FILES, 'wide.md': Buffer.from('\uFEFFhi', 'utf16le') },
    );
    expect((await contents({ section_title: 'Overview' })).data).toMatch(/Not read .*`wide.md`/);
    expect((await (await shop({}, { 'nul.md': 'a\0' })).topics()).message).toMatch(
      /binary.*`nul.md`/,
    );
  });

  test('follows edits, additions and removals, committed or not', async () => {
    const { write, git, search } = await shop();
    const found = async (query) => (await search({ query })).status === 'ok';
    write({ 'README.md': 'walrus' });
    expect(await found('walrus')).toBe(true);
    write({ 'README.md': 'badger', 'new.md': 'otter' });
    expect([await found('walrus'), await found('badger'), await found('otter')]).toEqual([
      false,
      true,
      false,
    ]);
    git('add', 'new.md');
    git('rm', '--quiet', '--force', 'README.md');
    expect([await found('badger'), await found('otter')]).toEqual([false, true]);
  });

  test('another process reuses it, and rewrites only what changed', async () => {
    const cacheDir = temporaryFolder();
    const { root, topics, write } = await shop({ cacheDir });
    // Past the time within which a file's own times are not trusted.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    onTestFinished(() => vi.useRealTimers());
    await topics();
    const shards = () =>
      readdirSync(cacheDir, { recursive: true })
        .map((name) => statSync(join(cacheDir, name)))
        .filter((status) => status.isFile())
        .map(({ ino }) => ino);
    const before = shards();
    write({ 'README.md': 'walrus' });
    const next = await openWikis({ directory: root, cacheDir });
    expect((await next.search({ query: 'walrus' })).status).toBe('ok');
    expect(before.length).toBeGreaterThan(3);
    expect(shards().filter((inode) => !before.includes(inode))).toHaveLength(1);
  });

  test('a damaged, shared or unwritable cache changes no answer', async () => {
    const cacheDir = temporaryFolder();
    const { root, contents } = await shop({ cacheDir });
    const { data } = await contents();
    for (const name of readdirSync(cacheDir, { recursive: true })) {
      if (name.endsWith('.bin')) writeFileSync(join(cacheDir, name), 'damaged');
    }
    const folders = [cacheDir, cacheDir, cacheDir, join(root, 'README.md', 'cache')];
    const readers = await Promise.all(
      folders.map((cacheDir) => openWikis({ directory: root, cacheDir })),
    );
    for (const reply of await Promise.all(readers.map((each) => each.contents())))
      expect(reply.data).toBe(data);
  });

  test('that of a checkout unused for a month is removed', async () => {
    const cacheDir = temporaryFolder();
    const indexes = join(cacheDir, 'repository-wikis');
    await (await shop({ cacheDir })).topics();
    const [old] = readdirSync(indexes);
    await (await shop({ cacheDir })).topics();
    utimesSync(join(indexes, old), 0, 0);
    await (await shop({ cacheDir })).topics();
    expect(readdirSync(indexes)).toHaveLength(2);
    expect(readdirSync(indexes)).not.toContain(old);
  });

  test('a repository without commits works once files are added', async () => {
    const { git, write, search } = await shop({}, {});
    git('update-ref', '-d', 'HEAD');
    expect((await search({ query: 'otter' })).message).toContain('git add');
    write({ 'a.md': 'otter' });
    git('add', 'a.md');
    expect((await search({ query: 'otter' })).data).toContain('`a.md:1-1`');
  });
});
