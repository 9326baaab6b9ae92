import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { rest, serve, temporaryFolder, wiki } from '../harness.ts';

// Load for the tests of either store. It needs no services itself.

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** Clients that compete to add a line to three pages, `perServer` of them through each `rest` caller. */
export function startWriters(servers, perServer = 4) {
  const saved = [];
  const failures = [];
  let isStopped = false;

  async function addLine(api, path, line) {
    const page = await api(`GET /pages/${path}`);
    if (page.status === 404) return api('POST /pages', { path, content: line });
    if (page.status !== 200) return page;
    return api(`PUT /pages/${path}`, {
      content: page.body.content + line,
      base_rev: page.body.rev,
    });
  }

  async function write(api, name) {
    for (let turn = 0; !isStopped; turn++) {
      const { status, body } = await addLine(
        api,
        `load/${turn % 3}`,
        `${name} turn ${turn}\n`,
      ).catch(() => ({ status: 'no answer' }));
      if (status === 200 || status === 201) saved.push(body);
      else if (status !== 409) {
        failures.push({ status, body });
        await sleep(20);
      }
    }
  }

  const running = servers.flatMap((api, server) =>
    Array.from({ length: perServer }, (_, client) => write(api, `writer ${server}.${client}`)),
  );
  const stop = async () => {
    isStopped = true;
    await Promise.all(running);
  };
  onTestFinished(stop);
  const more = (count) => {
    const wanted = saved.length + count;
    return vi.waitUntil(() => saved.length >= wanted, { timeout: 90_000 });
  };
  return { saved, failures, stop, more };
}

/** Every acknowledged write is in a gapless history, under its own number, with its bytes. */
export async function expectAllKept(api, saved) {
  const feed = [];
  for (let cursor = ''; ; ) {
    const { body } = await api(`GET /changes?limit=200${cursor}`);
    feed.push(...body.items);
    if (!body.next_cursor) break;
    cursor = `&cursor=${body.next_cursor}`;
  }
  const hashes = new Map();
  for (const { path, rev, sha256 } of feed.filter(({ path }) => path.startsWith('load/'))) {
    hashes.set(path, [...(hashes.get(path) ?? []), sha256]);
    expect(rev).toBe(hashes.get(path).length);
  }
  expect(saved.length).toBeGreaterThan(0);
  for (const { path, rev, content } of saved)
    expect(hashes.get(path)[rev - 1]).toBe(sha256(content));
  for (const path of hashes.keys()) {
    const { content } = (await api(`GET /pages/${path}`)).body;
    expect(saved.filter((page) => page.path === path && !content.startsWith(page.content))).toEqual(
      [],
    );
  }
}

export async function expectSound(data, env = {}) {
  const { status, stdout, stderr } = await wiki(['verify', '--data', data], { env });
  expect({ status, stdout, stderr }).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(' 0 problems'),
  });
}

export async function expectBackupsWhileWriting(api, backUp) {
  const writers = startWriters([api]);
  const backups = [];
  for (const name of ['first', 'second']) {
    await writers.more(30);
    const backup = { folder: join(temporaryFolder(), name), before: [...writers.saved] };
    expect(await backUp(backup.folder)).toMatchObject({ status: 0, stderr: '' });
    backups.push(backup);
  }
  await writers.stop();
  expect(writers.failures).toEqual([]);
  for (const { folder, before } of backups) {
    await expectSound(folder);
    const restored = rest((await serve(folder)).url);
    await expectAllKept(restored, before);
    expect((await restored('GET /search?q=turn')).body.items).toHaveLength(3);
    expect((await restored('POST /pages', { path: 'after', content: '' })).status).toBe(201);
  }
}
