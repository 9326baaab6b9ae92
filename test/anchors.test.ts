import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CART } from '../packages/code/src/testing/anchors.ts';
import { temporaryRepository } from '../packages/code/src/testing/repository.ts';
import { overHttp, overStdio, rest, serve, temporaryFolder, wiki } from './harness.ts';

const TOTAL = 'src/cart.ts#Cart.total';
const CHANGED = { 'src/cart.ts': CART.replace('floor', 'ceil') };
const DECISION = {
  title: 'Round totals down',
  decision: 'Totals are rounded down.',
  rationale: 'Agreed with finance.',
  anchors: [TOTAL],
};

function checkoutOf(name) {
  const repository = temporaryRepository({ 'src/cart.ts': CART, 'src/other.ts': '' });
  repository.git('remote', 'add', 'origin', `https://git.example.com/team/${name}.git`);
  return repository;
}

/** A checkout with one anchored decision, in a local store or behind WIKI_URL. */
async function project(store) {
  const repository = checkoutOf('shop');
  const data = temporaryFolder();
  const env =
    store === 'service'
      ? { WIKI_URL: (await serve(data)).url, WIKI_DATA: temporaryFolder() }
      : { WIKI_DATA: data };
  const agent = await overStdio([], { env, cwd: repository.root });
  const receipt = await agent.text('log_decision', DECISION);
  const cli = (args, cwd = repository.root, input = '') => wiki(args, { env, cwd, input });
  const hook = async (session_id, file, agent_id) => {
    const event = { session_id, agent_id, cwd: repository.root, tool_input: { file_path: file } };
    const { status, stdout, stderr } = await cli(['hook', 'pre-edit'], '/', JSON.stringify(event));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
  };
  const [path] = /repos\/shop\/decisions\/[^@]+/.exec(receipt);
  return { ...repository, data, env, agent, receipt, path, cli, hook };
}

describe.each(['local store', 'service'])('with a %s', (store) => {
  test('an agent that has moved into a worktree of its checkout is answered from there', async () => {
    const { agent, git, root } = await project(store);
    const worktree = join(root, '.claude/worktrees/w');
    git('worktree', 'add', '--quiet', '--detach', worktree);
    writeFileSync(join(worktree, 'src/cart.ts'), CHANGED['src/cart.ts']);
    const context = (folder) =>
      agent.text('get_code_context', { files: [join(folder, 'src/cart.ts')] });
    expect(await context(worktree)).toContain(`changed: ${TOTAL}`);
    expect(await context(root)).toContain(`fresh: ${TOTAL}`);
    await agent.text('log_decision', {
      ...DECISION,
      title: 'Round up',
      anchors: [join(worktree, TOTAL)],
    });
    expect(await context(worktree)).toContain(`Round up\n  fresh: ${TOTAL}`);
  });

  test("another registered checkout's second remote is not taken for a public repository", async () => {
    const { agent, cli } = await project(store);
    const other = checkoutOf('billing');
    other.git('remote', 'add', 'upstream', 'https://user:word@github.com/corp/core.git');
    await cli(['repo', 'add'], other.root);
    const { text } = await agent.call('list_code_wiki_topics', { repo_url: 'corp/core' });
    expect(text).toMatch(store === 'service' ? /billing is registered/ : /"source":\s*"local"/);
  });

  test('an agent anchors a decision, sees it drift, and confirms it', async () => {
    const { agent, receipt, path, write } = await project(store);
    expect(receipt).not.toContain('Warning');
    const refused = await agent.call('log_decision', {
      ...DECISION,
      anchors: ['src/cart.ts#total'],
    });
    expect(refused).toMatchObject({ isError: true, text: expect.stringContaining(TOTAL) });
    const context = () => agent.text('get_code_context', { files: ['src/cart.ts'] });
    expect(await context()).toMatch(/fresh: src\/cart.ts#Cart.total[\s\S]*Agreed with finance/);
    expect(await agent.text('get_today_context')).not.toMatch(/stale|not checked/);

    write(CHANGED);
    expect(await context()).toContain(`changed: ${TOTAL}`);
    expect(await agent.text('wiki_get_page', { path })).toContain(`${TOTAL} changed`);
    expect(await agent.text('wiki_search', { query: 'finance' })).toContain(`${TOTAL} changed`);
    expect(await agent.text('get_today_context')).toContain('may be stale');
    expect(await agent.text('check_anchors')).toContain('+    return Math.ceil');
    const section = { repo_url: 'shop', section_title: 'src/cart.ts' };
    expect(await agent.text('read_wiki_contents', section)).toMatch(
      /Round totals down.*may be stale/,
    );

    expect(await agent.text('check_anchors', { path, confirm: true })).toMatch(/^\S+@2 confirmed/);
    expect(await agent.text('check_anchors')).toBe('Anchors: 1 fresh');
  });

  test('an accepted proposal is held to the code for which it was written', async () => {
    const { agent, cli, root, commit } = await project(store);
    const receipt = await agent.text('add_record', {
      type: 'architecture',
      title: 'Totals',
      content: 'Totals are floored, and tax is a fifth.',
      fields: { anchors: [join(root, TOTAL), 'src/cart.ts#tax'] },
      propose: true,
    });
    expect(receipt).not.toContain('Warning');
    expect(await agent.text('check_anchors')).toBe('Anchors: 1 fresh');
    commit('Round up', CHANGED);
    const [proposal] = /repos\/shop\/proposals\/[^@]+/.exec(receipt);
    expect(await cli(['proposals', 'accept', proposal])).toMatchObject({ status: 0, stderr: '' });
    expect((await cli(['check'])).stdout).toContain('2 changed, 1 fresh');
  });

  test('an imported note is unknown until it is confirmed', async () => {
    const { cli, write } = await project(store);
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'old.md'), `---\nanchors: [${TOTAL}]\n---\n# Old\n`);
    write(CHANGED);
    const imported = await cli(['import', folder, '--into', 'repos/shop/notes']);
    expect(imported.stdout + imported.stderr).toContain('--confirm-unknown');
    expect((await cli(['check'])).stdout).toContain('1 changed, 1 unknown');
    expect((await cli(['check', '--confirm-unknown'])).stdout).toContain('1 changed, 1 fresh');
  });

  test('wiki check reads the working tree where it is run', async () => {
    const { cli, git, path, commit } = await project(store);
    expect(await cli(['check'])).toMatchObject({ status: 0, stdout: '1 fresh\n' });
    const worktree = join(temporaryFolder(), 'before');
    git('worktree', 'add', '--quiet', '--detach', worktree);
    commit('Round up', CHANGED);
    expect(await cli(['check'], worktree)).toMatchObject({ status: 0 });
    expect(await cli(['check', '--since', 'HEAD'])).toMatchObject({ status: 0 });
    const { status, stdout } = await cli(['check', '--since', 'HEAD~1', '--github']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^::error file=src\/cart.ts,line=2,title=Round totals down::.*%0A@@/);
    expect(await cli(['check', path, '--confirm'])).toMatchObject({ status: 0, stderr: '' });
    expect(await cli(['check'])).toMatchObject({ status: 0 });
    expect((await cli(['check'], temporaryFolder())).stderr).toContain('No repository is named');
  });

  test('the hook tells a note once per conversation, and only in its repository', async () => {
    const { hook, root } = await project(store);
    const file = join(root, 'src/cart.ts');
    const atOnce = await Promise.all([hook('a', file), hook('a', file)]);
    expect(atOnce.filter(Boolean)).toEqual([expect.stringContaining('Agreed with finance')]);
    expect(await hook('a', file)).toBe('');
    expect(await hook('b', join(root, 'src/other.ts'))).toBe('');
    expect(await hook('b', join(root, 'new/folder/file.ts'))).toBe('');
    expect(await hook('b', join(checkoutOf('blog').root, 'src/cart.ts'))).toBe('');
    expect(await hook('b', join(temporaryFolder(), 'loose.ts'))).toBe('');
    expect(await hook('b', file, 'subagent')).toContain(DECISION.title);
    expect(await hook('b', file, 'subagent')).toBe('');
    expect(await hook('b', file)).toContain(DECISION.title);
  });

  test('a page anywhere belongs to the repository where it was anchored', async () => {
    const { agent, env } = await project(store);
    const content = '---\nanchors: [src/other.ts]\n---\n# Left empty\n';
    await agent.text('wiki_create_page', { path: 'docs/empty', content });
    const files = ['src/other.ts'];
    expect(await agent.text('get_code_context', { files })).toContain('docs/empty@1');
    const elsewhere = await overStdio([], { env, cwd: checkoutOf('blog').root });
    expect(await elsewhere.text('get_code_context', { files })).toMatch(/^No notes in blog/);
  });
});

test('over HTTP a registered checkout is read, and a repository must be named', async () => {
  const { data, path, write } = await project('local store');
  write(CHANGED);
  const { url } = await serve(data);
  const api = rest(url);
  expect((await api(`GET /pages/${path}`)).body.notices).toEqual([
    `may be stale: ${TOTAL} changed`,
  ]);
  expect((await api('GET /anchors?repo=shop')).body.totals).toMatchObject({ changed: 1 });
  expect((await api('POST /anchors/confirm', { path })).body).toMatchObject({ rev: 2 });
  const files = ['src/cart.ts'];
  const unnamed = await (await overHttp(url)).text('get_code_context', { files });
  expect(unnamed).toMatch(/^VALIDATION: No repository is named/);
  const named = await overHttp(url, { query: '?repo=shop' });
  expect(await named.text('get_code_context', { files })).toContain(`fresh: ${TOTAL}`);
});

test('a service has no checkout to read, and its client keeps no store', async () => {
  const { env, path } = await project('service');
  const { body } = await rest(env.WIKI_URL)(`GET /anchors?path=${path}`);
  expect(body.items[0].anchors).toMatchObject([{ state: 'unknown', detail: 'no checkout here' }]);
  expect(readdirSync(env.WIKI_DATA)).toEqual(['cache']);
});

test("a token for one repository gets nothing of another's notes", async () => {
  const { data, root, path } = await project('local store');
  const created = ['token', 'create', 'blog', '--role', 'agent', '--prefix', 'repos/blog'];
  const token = (await wiki([...created, '--data', data])).stdout.trim();
  const { url } = await serve(data, ['--public-url', 'https://wiki.example.com']);
  const api = rest(url, token);
  for (const route of ['GET /anchors?repo=shop', `GET /anchors?path=${path}`])
    expect((await api(route)).status).toBe(403);
  expect((await api('POST /code-context', { repo: 'shop', files: ['src'] })).status).toBe(403);
  const env = { WIKI_URL: url, WIKI_TOKEN: token, WIKI_DATA: temporaryFolder() };
  expect((await wiki(['check'], { env, cwd: root })).stderr).toMatch(/^FORBIDDEN/);
});
