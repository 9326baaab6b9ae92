import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, serve, startServing, temporaryFolder, WIKI, wiki } from './harness.ts';

function inStore() {
  const data = temporaryFolder();
  const run = (args, input = '') => wiki([...args, '--data', data], { input });
  return { data, run, out: async (args, input = '') => (await run(args, input)).stdout };
}

test('the everyday commands', async () => {
  const { out, run } = inStore();
  const body = '\uFEFF# Setup \r\nInstall it.';
  expect(await out(['put', 'docs/setup', '-m', 'First draft'], body)).toBe('docs/setup@1 saved\n');
  expect(await out(['put', 'docs/setup'], body)).toBe('docs/setup@1 unchanged\n');
  expect(await out(['put', 'docs/setup'], 'Run it.\n')).toBe('docs/setup@2 saved\n');
  expect(await run(['put', 'docs/setup', '--base-rev', '1'], 'x')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^CONFLICT/),
  });
  expect(await out(['get', 'docs/setup', '--rev', '1'])).toBe(body);
  expect(await out(['diff', 'docs/setup'])).toMatch(/^--- docs\/setup@1\n\+\+\+ docs\/setup@2\n/);
  expect(await out(['search', 'running'])).toMatch(/^docs\/setup@2/);
  expect(await out(['mv', 'docs', 'guide'])).toBe('docs/setup → guide/setup@3\n');
  expect(await out(['rm', 'guide/setup'])).toBe('guide/setup@3 deleted\n');
  expect(await out(['restore', 'guide/setup', '--rev', 'docs/setup@1'])).toBe(
    'guide/setup@4 saved\n',
  );
  expect(await out(['log', 'guide/setup'])).toMatch(/docs\/setup@1 .* First draft\n$/);
  expect(JSON.parse(await out(['ls', '--json']))).toMatchObject({
    items: [{ path: 'guide/setup' }],
    next_cursor: null,
  });
  expect(await out(['reindex'])).toBe('1 pages reindexed\n');
});

test('put reads UTF-16 with a BOM, and refuses bytes that are no text', async () => {
  const { out, run } = inStore();
  await run(['put', 'a'], Buffer.from('\uFEFFé', 'utf16le'));
  expect(await out(['get', 'a'])).toBe('é');
  expect(await run(['put', 'b'], Buffer.from('é', 'latin1'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not valid UTF-8'),
  });
});

test('import can be repeated, undoes no edit, and fails only for Markdown left out', async () => {
  const { out, run } = inStore();
  const [folder, copy] = [temporaryFolder(), temporaryFolder()];
  for (const name of ['a.md', 'b.md', 'logo.png']) writeFileSync(join(folder, name), name);
  expect(await run(['import', folder])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/logo\.png.*\n2 created/),
  });
  await run(['put', 'a'], 'edited');
  expect(await run(['import', folder])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/a\.md: The page was edited.*\n.*1 unchanged/),
  });
  expect(await out(['export', copy])).toContain('2 created');
  expect(readFileSync(join(copy, 'a.md'), 'utf8')).toBe('edited');
  expect(await out(['import', folder, '--overwrite'])).toContain('1 updated');
});

test('an import of several batches indexes each file as its own page', async () => {
  const { out, run } = inStore();
  const folder = temporaryFolder();
  const write = (n, text = '') => writeFileSync(join(folder, `${n}.md`), `# Part p${n}\n${text}`);
  for (let n = 1000; n < 2000; n++) write(n);
  expect(await out(['import', folder])).toContain('1000 created');
  for (const n of [1000, 1500, 1999]) write(n, `revised${n}`);
  expect(await out(['import', folder])).toContain('3 updated, 997 unchanged');
  for (const [query, hit] of [
    ['p1399', '1399@1  Part p1399'],
    ['p1400', '1400@1  Part p1400'],
    ['revised1500', '1500@2  Part p1500'],
  ])
    expect((await out(['search', query])).startsWith(hit)).toBe(true);
  expect((await run(['verify'])).status).toBe(0);
  expect(await run(['import', join(folder, 'absent')])).toMatchObject({ status: 1 });
});

test('verify fails on damage, and purge asks first', async () => {
  const { data, run } = inStore();
  for (const text of ['one', 'two']) await run(['put', 'a'], text);
  writeFileSync(join(data, 'revisions/a/r0001.md'), 'damaged');
  expect(await run(['verify'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('a@1'),
  });
  const purge = ['purge', 'a', '--rev', '1', '--reason', 'beyond repair'];
  expect(await run(purge)).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect((await run([...purge, '--yes'])).status).toBe(0);
  expect((await run(['get', 'a@1'])).stderr).toMatch(/^PURGED/);
  expect((await run(['verify'])).status).toBe(0);
});

test('with no --data the store goes to the standard folder, never the working directory', async () => {
  const [home, cwd] = [temporaryFolder(), temporaryFolder()];
  await wiki(['put', 'a'], { input: 'x', cwd, env: { HOME: home, XDG_DATA_HOME: '' } });
  expect(readdirSync(cwd)).toEqual([]);
  expect(
    readdirSync(home, { recursive: true }).filter((name) => name.endsWith('wiki/wiki.db')),
  ).toHaveLength(1);
});

test("go-wiki's flags serve on loopback, and --data may come first", async () => {
  const data = temporaryFolder();
  expect((await startServing(process.execPath, [WIKI, '-addr', ':0', '-data', data])).url).toMatch(
    /^http:\/\/127\.0\.0\.1:/,
  );
  expect((await wiki(['--data', data, 'put', 'a'], { input: 'x' })).stdout).toBe('a@1 saved\n');
  expect(existsSync(join(data, 'wiki.db'))).toBe(true);
});

test('a port that is taken is reported', async () => {
  const { url } = await serve(temporaryFolder());
  expect(await inStore().run(['serve', '--addr', new URL(url).host])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/EADDRINUSE.*--addr/),
  });
});

test('the version is the one in every manifest', async () => {
  const { stdout } = await wiki(['--version']);
  for (const folder of ['.', 'apps/stdio', 'packages/core']) {
    expect(
      `${JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).version}\n`,
    ).toBe(stdout);
  }
});

test('a mistyped data directory does not pass for a sound wiki', async () => {
  const { data, run } = inStore();
  expect(await run(['verify'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no wiki'),
  });
  expect((await run(['export', temporaryFolder()])).status).toBe(1);
  expect(readdirSync(data)).toEqual([]);
});
