import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder, temporaryRepository } from '../testing/repository.ts';
import {
  checkoutRoot,
  git,
  headCommit,
  readWorkingFile,
  remoteUrls,
  trackedFiles,
} from './index.ts';

afterEach(() => vi.unstubAllEnvs());

test('a revision that looks like an option is refused before git sees it', async () => {
  const { root } = temporaryRepository({ 'a.txt': 'a' });
  const output = join(root, 'written');
  await expect(
    git(root, { args: ['log'], revisions: [`--output=${output}`] }),
  ).rejects.toMatchObject({ code: 'VALIDATION' });
  expect(existsSync(output)).toBe(false);
});

test('paths are literal, whatever they look like', async () => {
  const { root } = temporaryRepository({ '-n': '', '[id].ts': '', 'i.ts': '', '設計.md': '' });
  const listed = await git(root, { args: ['ls-files'], paths: ['-n', '[id].ts', '設計.md'] });
  expect(listed).toBe('-n\n[id].ts\n設計.md\n');
});

test('the directory given wins over the variables that a git hook inherits', async () => {
  const { root } = temporaryRepository({ 'src/a.ts': '' });
  vi.stubEnv('GIT_DIR', join(temporaryRepository({ 'other.ts': '' }).root, '.git'));
  expect(await trackedFiles(root)).toEqual(['src/a.ts']);
  expect(await checkoutRoot(join(root, 'src'))).toBe(root);
});

test('a folder outside any repository has no root, commit or remote', async () => {
  const folder = temporaryFolder();
  expect(await checkoutRoot(folder)).toBeUndefined();
  expect(await checkoutRoot(join(folder, 'absent'))).toBeUndefined();
  expect(await headCommit(folder)).toBeUndefined();
  expect(await remoteUrls(folder)).toEqual([]);
});

test('a missing git is told apart from a refusal', async () => {
  const folder = temporaryFolder();
  vi.stubEnv('PATH', folder);
  await expect(checkoutRoot(folder)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});

test('files behind a link, outside the root or too large are not read', async () => {
  const outside = temporaryFolder();
  writeFileSync(join(outside, 'a.ts'), 'outside');
  const { root, commit } = temporaryRepository({ 'src/a.ts': 'a', 'b.ts': 'bb' });
  symlinkSync(join(outside, 'a.ts'), join(root, 'link.ts'));
  commit('Link');
  rmSync(join(root, 'src'), { recursive: true });
  symlinkSync(outside, join(root, 'src'));

  expect(await trackedFiles(root)).toEqual(['b.ts', 'src/a.ts']);
  for (const path of ['link.ts', 'src/a.ts', `../${outside.split('/').at(-1)}/a.ts`, 'absent']) {
    expect(await readWorkingFile(root, path, 100)).toBeUndefined();
  }
  expect(await readWorkingFile(root, 'b.ts', 1)).toBeUndefined();
  expect(String(await readWorkingFile(root, 'b.ts', 2))).toBe('bb');
});
