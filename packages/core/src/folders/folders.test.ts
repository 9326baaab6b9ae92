import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { WikiError } from '../api/errors.ts';
import { LIMITS } from '../api/limits.ts';
import { temporaryFolder, temporaryWiki } from '../testing/index.ts';
import { exportFolder, importFolder } from './index.ts';

let wiki: Awaited<ReturnType<typeof temporaryWiki>>;
let scratch = '';
let folder = '';

beforeEach(async () => {
  wiki = await temporaryWiki();
  scratch = temporaryFolder();
  fs.chmodSync(scratch, 0o755);
  folder = join(scratch, 'notes');
  fs.mkdirSync(folder);
});

function write(files) {
  for (const [file, bytes] of Object.entries<string | Buffer>(files)) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.writeFileSync(join(folder, file), bytes);
  }
}
const link = (name, target) => fs.symlinkSync(target, join(folder, name));
const filesIn = (top) =>
  Object.fromEntries(
    fs
      .readdirSync(top, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(top, file), fs.readFileSync(file, 'utf8')]),
  );
const paths = async () => (await wiki.listPages({})).items.map((page) => page.path).sort();
const contentOf = async (path) => (await wiki.getPage({ path })).content;
const create = async (pages) => {
  for (const [path, content] of Object.entries<string>(pages)) {
    await wiki.createPage({ path, content });
  }
};
const left = (file, reason, markdown = true) => ({
  file,
  reason: expect.stringMatching(reason),
  markdown,
});
/** The real wiki, with a look at each call before it is made. */
const watched = (look) => ({
  ...wiki,
  call: async (operation, input) => {
    look(operation.name, input);
    return wiki.call(operation, input);
  },
});

describe('import', () => {
  test('files come back out byte for byte, under their own names', async () => {
    const files = {
      'Docs/My Setup.md': '\ufeff# Setup \r\n\r\nno final newline',
      'Docs.md': '',
      '設計/cafe\u0301.md': '😀\r',
      'my%20page.md': 'a',
      '100%.md': 'b',
      'etc..md': 'c',
      '.github/._real.md': 'd',
    };
    write(files);
    expect(await importFolder(wiki, folder)).toMatchObject({ created: 7, left_out: [] });
    expect(await contentOf('my%20page')).toBe('a');
    await exportFolder(wiki, join(scratch, 'out'));
    expect(filesIn(join(scratch, 'out'))).toEqual(files);
  });

  test('takes other extensions, a destination, an author and a comment', async () => {
    write({ 'a.MD': 'a', 'b.markdown': 'b', 'logo.png': 'c' });
    const report = await importFolder(wiki, folder, {
      into: '/x/',
      author: 'writer',
      comment: 'In',
    });
    expect(report.left_out).toEqual([left('logo.png', /Not a Markdown/, false)]);
    expect(await paths()).toEqual(['x/a', 'x/b']);
    expect(await wiki.getPage({ path: 'x/a' })).toMatchObject({ author: 'writer', comment: 'In' });
  });

  test("run again, it saves only what changed and undoes nobody's edit", async () => {
    write({ 'same.md': '1', 'newer.md': '1', 'edited.md': '1', 'deleted.md': '1' });
    await importFolder(wiki, folder);
    write({ 'newer.md': '2', 'edited.md': '2', 'deleted.md': '2' });
    await wiki.updatePage({ path: 'edited', content: 'mine', base_rev: 1 });
    await wiki.deletePage({ path: 'deleted' });

    expect(await importFolder(wiki, folder)).toMatchObject({
      created: 0,
      updated: 1,
      unchanged: 1,
      left_out: [left('deleted.md', /deleted/), left('edited.md', /edited|changed/)],
    });
    expect(await contentOf('edited')).toBe('mine');
    expect((await importFolder(wiki, folder, { overwrite: true })).left_out).toEqual([]);
    expect([await contentOf('edited'), await contentOf('deleted')]).toEqual(['2', '2']);
  });

  test('converts UTF-16 with a BOM, and names every other encoding', async () => {
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    write({
      'le.md': utf16('\ufeff# é😀\r\n'),
      'be.md': utf16('\ufeff# é😀\r\n').swap16(),
      'bare.md': utf16('# plain'),
      'cut.md': utf16('\ufeff# a').subarray(0, -1),
      'latin.md': Buffer.from('# Menu\n\ncafé\n', 'latin1'),
      'utf32.md': Buffer.from('fffe000061000000', 'hex'),
    });
    const report = await importFolder(wiki, folder);
    expect([await contentOf('le'), await contentOf('be')]).toEqual(['# é😀\r\n', '# é😀\r\n']);
    expect(report.warnings.map((warning) => warning.file)).toEqual(['be.md', 'le.md']);
    expect(report.left_out).toEqual([
      left('bare.md', /UTF-16 without a BOM/),
      left('cut.md', /not valid UTF-16/),
      left('latin.md', /not valid UTF-8 \(line 3\)/),
      left('utf32.md', /UTF-32/),
    ]);
  });

  test('a file that would be another page under a second name replaces nothing', async () => {
    write({ 'b.md': 'first', 'c.md': '' });
    await importFolder(wiki, folder);
    write({ 'b.markdown': 'second' });
    expect((await importFolder(wiki, folder, { overwrite: true })).left_out).toEqual([
      left('b.markdown', /clashes with b\.md/),
      left('b.md', /clashes with b\.markdown/),
    ]);
    expect(await contentOf('b')).toBe('first');
  });

  // Other systems' disks cannot hold these names.
  test.runIf(process.platform === 'linux')('reports look-alike and non-UTF-8 names', async () => {
    write({ 'a.md': '1', 'A.md': '2', '\u00e9.md': '3', 'e\u0301.md': '4', 'ok.md': '5' });
    fs.writeFileSync(Buffer.from(`${folder}/caf\xe9.md`, 'latin1'), '6');
    expect((await importFolder(wiki, folder)).left_out).toEqual([
      left('A.md', /clashes with a\.md/),
      left('a.md', /clashes with A\.md/),
      left('caf\ufffd.md', /name is not UTF-8/),
      left('e\u0301.md', /clashes/),
      left('\u00e9.md', /clashes/),
    ]);
    expect(await paths()).toEqual(['ok']);
  });

  test('reports what cannot be a page, and imports the rest', async () => {
    write({
      '._ok.md': Buffer.from('0005160700020000', 'hex'),
      '.git/a.md': '',
      '.md': '',
      'huge.md': '',
      'ok.md': 'fine',
      'sub/node_modules/a.md': '',
      'twice.md.md': '',
    });
    fs.truncateSync(join(folder, 'huge.md'), 2 ** 33);
    execFileSync('mkfifo', [join(folder, 'pipe.md')]);
    expect((await importFolder(wiki, folder)).left_out).toEqual([
      left('._ok.md', /macOS/, false),
      left('.git', /never/, false),
      left('.md', /empty/),
      left('huge.md', /8 MiB/),
      left('pipe.md', /pipe/),
      left('sub/node_modules', /never/, false),
      left('twice.md.md', /twice/),
    ]);
    expect(await paths()).toEqual(['ok']);
  });

  test('reports files and folders that it may not read', async () => {
    write({ 'closed/a.md': '', 'closed.md': '', 'ok.md': '' });
    for (const name of ['closed', 'closed.md']) fs.chmodSync(join(folder, name), 0);
    // Root reads everything, so it steps down until the folder has been read.
    const isRoot = process.geteuid?.() === 0;
    const stepUp = () => isRoot && process.seteuid?.(0);
    if (isRoot) process.seteuid?.(65534);
    const report = await importFolder(watched(stepUp), folder).finally(stepUp);
    fs.chmodSync(join(folder, 'closed'), 0o700);
    expect(report).toMatchObject({
      created: 1,
      left_out: [left('closed', /permission denied/), left('closed.md', /permission denied/)],
    });
  });

  test('follows a link only to a Markdown file that it imports anyway', async () => {
    write({ 'docs/index.md': 'inside', '.env': 'private', '.git/x.md': '', '../other.md': 'far' });
    link('README.md', 'docs/index.md');
    link('broken.md', 'nowhere.md');
    link('docs/loop', '..');
    link('env.md', '.env');
    link('git.md', '.git/x.md');
    link('other.md', '../other.md');
    link('self.md', 'self.md');
    link('up', '..');
    expect((await importFolder(wiki, folder)).left_out.slice(2)).toEqual([
      left('broken.md', /cannot be followed/),
      left('docs/loop', /own name/, false),
      left('env.md', /not a Markdown file/),
      left('git.md', /outside/),
      left('other.md', /outside/),
      left('self.md', /cannot be followed/),
      left('up', /outside/),
    ]);
    expect(await paths()).toEqual(['README', 'docs/index']);
  });

  test('a missing folder, a file or a bad destination is an error', async () => {
    write({ 'a.md': '' });
    await expect(importFolder(wiki, join(folder, 'nope'))).rejects.toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('nope'),
    });
    await expect(importFolder(wiki, join(folder, 'a.md'))).rejects.toThrow(/not a directory/);
    await expect(importFolder(wiki, folder, { into: '../x' })).rejects.toThrow(/not valid/);
  });

  test('keeps requests under the HTTP limit, and leaves out a page that cannot fit one', async () => {
    const escaped = (count) => '\x01'.repeat(count);
    write({ 'a.md': escaped(3e6), 'b.md': escaped(3e6), 'c.md': escaped(6e6), 'd.md': '' });
    const limited = watched((_, input) => {
      const isTooLarge = JSON.stringify(input).length > LIMITS.httpBodyBytes;
      if (isTooLarge) throw new WikiError('TOO_LARGE', 'The body is too large.');
    });
    expect(await importFolder(limited, folder)).toMatchObject({
      created: 3,
      left_out: [left('c.md', /too large/)],
    });
  });
});

describe('export', () => {
  test('pages that a disk would mangle import back to the same paths', async () => {
    const names = ['aux', 'why?', 'why%3F', 'a', 'a.md/b', '.git/c', '語'.repeat(200)];
    await create(Object.fromEntries(names.map((name) => [name, name])));
    expect(await exportFolder(wiki, folder)).toMatchObject({ created: 7, left_out: [] });
    expect(filesIn(folder)).toMatchObject({ '%61ux.md': 'aux', 'why%3F.md': 'why?' });
    expect(await importFolder(wiki, folder, { into: 'copy' })).toMatchObject({ created: 7 });
    for (const name of names) expect(await contentOf(`copy/${name}`)).toBe(name);
  });

  test('leaves a differing file alone unless told to overwrite it', async () => {
    await create({ same: 'page', other: 'page' });
    write({ 'same.md': 'page', 'other.md': 'mine', 'extra.md': 'kept' });
    fs.chmodSync(join(folder, 'other.md'), 0o660);
    expect(await exportFolder(wiki, folder)).toMatchObject({
      unchanged: 1,
      left_out: [left('other.md', /--overwrite/)],
    });
    expect(filesIn(folder)['other.md']).toBe('mine');
    expect(await exportFolder(wiki, folder, { overwrite: true })).toMatchObject({ updated: 1 });
    expect(filesIn(folder)).toEqual({ 'same.md': 'page', 'other.md': 'page', 'extra.md': 'kept' });
    expect(fs.statSync(join(folder, 'other.md')).mode & 0o777).toBe(0o660);
  });

  test('never writes through a link, or over what is in the way', async () => {
    await create({ 'away/a': '1', file: '2', 'plain/a': '3', taken: '4' });
    write({ '../far/file.md': 'far', plain: '', 'taken.md/a': '' });
    link('away', '../far');
    link('file.md', '../far/file.md');
    expect((await exportFolder(wiki, folder, { overwrite: true })).left_out).toEqual([
      left('away/a.md', /away is a link/),
      left('plain/a.md', /plain is a file/),
      left('taken.md', /folder has its name/),
    ]);
    expect(filesIn(join(scratch, 'far'))).toEqual({ 'file.md': 'far' });
    expect(filesIn(folder)['file.md']).toBe('2');
  });

  // A hard link stands in for a disk that gives two names to one file.
  test.runIf(process.platform === 'linux')('one page never replaces a look-alike', async () => {
    await create({ strasse: 'first', straße: 'second' });
    write({ 'strasse.md': 'first' });
    fs.linkSync(join(folder, 'strasse.md'), join(folder, 'straße.md'));
    expect((await exportFolder(wiki, folder, { overwrite: true })).left_out).toEqual([
      left('straße.md', /takes it for strasse\.md/),
    ]);
  });

  test('takes one subtree, and warns when it is empty', async () => {
    await create({ docs: '1', 'docs/a': '2', docsy: '3' });
    await exportFolder(wiki, folder, { prefix: 'docs' });
    expect(filesIn(folder)).toEqual({ 'docs.md': '1', 'docs/a.md': '2' });
    expect((await exportFolder(wiki, folder, { prefix: 'dosc' })).warnings).toHaveLength(1);
  });

  test('stops when the wiki fails, leaving only whole files', async () => {
    await create({ a: '1', b: '2' });
    const failing = watched((name, input) => {
      if (name === 'getPage' && input.path === 'b') throw new WikiError('UNAVAILABLE', 'Down.');
    });
    await expect(exportFolder(failing, folder)).rejects.toThrow('Down.');
    expect(filesIn(folder)).toEqual({ 'a.md': '1' });
  });
});

test('more pages than one request holds go in and out, with progress', async () => {
  const files = Object.fromEntries(Array.from({ length: 1010 }, (_, n) => [`${n}.md`, `${n}`]));
  write(files);
  const out = join(scratch, 'out');
  for (const [transfer, directory] of [
    [importFolder, folder],
    [exportFolder, out],
  ] as const) {
    const steps = [];
    await transfer(wiki, directory, { onProgress: (done, total) => steps.push([done, total]) });
    expect([steps[0], steps.at(-1)]).toEqual([
      [0, 1010],
      [1010, 1010],
    ]);
  }
  expect(filesIn(out)).toEqual(files);
}, 60_000);
