import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from 'vitest';
import { checkout, choice } from '../packages/memory/src/testing/index.ts';
import { overHttp, overStdio, rest, serve, temporaryFolder, wiki } from './harness.ts';

const ORIGIN = 'https://user:hunter2@example.test/team/shop.git';
const PROPOSAL = 'repos/shop/proposals/add-task-ship';

test.each(['a local store', 'a service'])(
  'on %s, an agent in another clone knows what the last one left',
  async (kind) => {
    const data = temporaryFolder();
    const env = kind === 'a service' ? { WIKI_URL: (await serve(data)).url } : { WIKI_DATA: data };
    const first = await overStdio([], {
      env,
      cwd: checkout('one', ORIGIN),
      capabilities: { elicitation: {} },
    });
    first.client.setRequestHandler(ElicitRequestSchema, async () => ({ action: 'accept' }));
    await first.text('log_decision', choice('Cards only'));
    await first.text('set_session_handoff', { summary: 'Refunds are half done.' });
    await first.text('add_record', { type: 'task', title: 'Ship', propose: true });
    expect(await first.text('wiki_delete_page', { path: PROPOSAL })).toMatch(/^FORBIDDEN/);
    await first.text('confirm_proposal', { path: PROPOSAL, decision: 'accept' });

    const next = await overStdio([], { env, cwd: checkout('two', 'git@example.test:team/shop') });
    expect(await next.text('get_today_context')).toMatch(
      /half done.*tasks\/ship@1.*decisions\/cards-only@1/s,
    );
    const other = await overStdio([], { env, cwd: checkout('shop') });
    expect(await other.text('get_today_context')).toMatch(/shop-2.*Nothing is recorded/s);
  },
);

test("over HTTP an agent proposes, a person accepts in a shell, and no one sees the server's folders", async () => {
  const data = temporaryFolder();
  const cwd = checkout('shop', ORIGIN);
  const command = async (...args) => (await wiki([...args, '--data', data], { cwd })).stdout;
  expect(await command('repo', 'add')).toBe(`shop  example.test/team/shop  0 pages  ${cwd}\n`);
  const { url } = await serve(data);
  const listed = await rest(url)('GET /repositories', undefined, { 'X-Wiki-Client': 'cli' });
  expect(listed.body.items).toMatchObject([{ name: 'shop', directories: [] }]);

  const agent = await overHttp(url, { query: '?repo=shop' });
  await agent.text('add_record', { type: 'task', title: 'Ship', propose: true });
  expect(await agent.text('confirm_proposal', { path: PROPOSAL, decision: 'accept' })).toMatch(
    /^FORBIDDEN/,
  );
  expect(await command('proposals')).toContain(`${PROPOSAL}@1`);
  expect(await command('proposals', 'show', PROPOSAL)).toContain('+# Ship');
  await command('proposals', 'accept', `${PROPOSAL}@1`);
  expect(await command('records', 'task')).toMatch(/^repos\/shop\/tasks\/ship@1 {2}pending/);
});
