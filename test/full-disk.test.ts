import { randomBytes } from 'node:crypto';
import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rest, run, serve, startServing, temporaryFolder, WIKI, wiki } from './harness.ts';
import { expectSound } from './postgres/writers.ts';

const noise = (bytes) => randomBytes(bytes / 2).toString('hex');
const isRoot = process.getuid() === 0;

/** Root ignores permissions unless it gives up the right to. */
const unprivileged = (args) =>
  isRoot
    ? [
        'setpriv',
        [
          '--bounding-set=-dac_override',
          '--inh-caps=-dac_override',
          process.execPath,
          WIKI,
          ...args,
        ],
      ]
    : [process.execPath, [WIKI, ...args]];

/** A server that will run out of room: on a small disk where one can be mounted, else by a limit on file size. */
async function serveWithLittleRoom() {
  const data = temporaryFolder();
  if ((await run('mount', ['-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', data])).status === 0) {
    onTestFinished(() => run('umount', ['--lazy', data]));
    writeFileSync(join(data, 'ballast'), Buffer.alloc(22 * 2 ** 20));
    return { data, ...(await serve(data)), mend: async () => rmSync(join(data, 'ballast')) };
  }
  const server = await serve(data);
  const limit = async (bytes) =>
    expect(await run('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`])).toMatchObject({
      status: 0,
    });
  await limit(2 ** 20);
  return { data, ...server, mend: () => limit('unlimited') };
}

// The tools that make a disk small are Linux's.
test.runIf(process.platform === 'linux')(
  'a full disk refuses writes clearly, loses none, and service resumes',
  async () => {
    const { data, url, mend } = await serveWithLittleRoom();
    const api = rest(url);
    const saved = [(await api('POST /pages', { path: 'a', content: 'first' })).body];
    const save = (content) => api('PUT /pages/a', { content, base_rev: saved.length });
    let refusals = 0;
    for (let turn = 0; turn < 200 && refusals < 3; turn++) {
      const { status, body } = await save(noise(100_000));
      if (status === 200) saved.push(body);
      else {
        expect([status, JSON.stringify(body)]).toEqual([503, expect.stringMatching(/disk.*full/)]);
        refusals += 1;
      }
    }
    expect(refusals).toBe(3);
    expect((await api('GET /pages/a')).body.content).toBe(saved.at(-1).content);

    await mend();
    expect((await save('mended')).body.rev).toBe(saved.length + 1);
    for (const { rev, content } of saved) {
      expect((await api(`GET /revision?path=a&rev=${rev}`)).body.content).toBe(content);
    }
    await expectSound(data);
  },
);

test('a read-only archive refuses an edit, changes nothing, and service resumes', async () => {
  const data = temporaryFolder();
  const api = rest(
    (await startServing(...unprivileged(['serve', '--data', data, '--addr', ':0']))).url,
  );
  await api('POST /pages', { path: 'a', content: 'one' });
  const edit = () => api('PUT /pages/a', { content: 'two', base_rev: 1 });

  chmodSync(data, 0o500);
  const refused = await edit().finally(() => chmodSync(data, 0o700));
  expect([refused.status, JSON.stringify(refused.body)]).toEqual([
    503,
    expect.stringContaining('cannot be written'),
  ]);
  expect((await api('GET /pages/a')).body).toMatchObject({ rev: 1, content: 'one' });
  expect((await edit()).body.rev).toBe(2);
  await expectSound(data);
});

test('a command on a read-only folder says so, and works once that is mended', async () => {
  const [data, target] = [temporaryFolder(), temporaryFolder()];
  await wiki(['put', 'a', '--data', data], { input: 'one' });
  const refusal = { status: 1, stderr: expect.stringMatching(/^UNAVAILABLE: .*cannot be written/) };
  const put = () => run(...unprivileged(['put', 'b', '--data', data]), { input: 'two' });

  chmodSync(data, 0o500);
  expect(await put().finally(() => chmodSync(data, 0o700))).toMatchObject(refusal);
  expect(await put()).toMatchObject({ status: 0 });

  chmodSync(target, 0o500);
  expect(await run(...unprivileged(['backup', join(target, 'new'), '--data', data]))).toMatchObject(
    refusal,
  );
});

test('a backup that runs out of room fails and leaves nothing', async () => {
  const [data, target] = [temporaryFolder(), temporaryFolder()];
  await wiki(['put', 'a', '--data', data], { input: noise(2_000_000) });
  const limited = ['-c', 'ulimit -f 1000 && exec "$@"', 'sh', process.execPath, WIKI];
  expect(await run('sh', [...limited, 'backup', target, '--data', data])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/No backup was made.*disk.*full/),
  });
  expect(readdirSync(target)).toEqual([]);
});
