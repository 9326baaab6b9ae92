import { sideTable, transact } from '@wiki/core/extend';
import { expect, test } from 'vitest';
import { choice, memory, shop } from '../testing/index.ts';

test('the shapes that models send are understood', async () => {
  const { agent } = await shop();
  const textOf = async ({ path }) => (await agent.getPage({ path })).content;
  const plan = async (tasks) => (await agent.call(memory.confirmPlan, { title: 'P', tasks })).also;
  const [task] = await plan([{ title: 'A', description: 'In full.', artifact: 'out' }]);
  expect(await textOf(task)).toMatch(/artifact: out.*In full\./s);
  const listed = await plan('1. first\n2) second\n- [ ] third\n1.5 times');
  const names = listed.map(({ path }) => path.split('/').at(-1));
  expect(names).toEqual(['first', 'second', 'third', '1-5-times']);
  const old = await agent.call(memory.logDecision, choice('Use files'));
  const more = { supersedes: [old.path], alternatives: [{ option: 'CSV', reason: 'Slow' }] };
  expect(await textOf(await agent.call(memory.logDecision, choice('Use SQL', more)))).toMatch(
    /- CSV: Slow.*Supersedes/s,
  );
});

test('in a typed plan, indented lines belong to their task and a ticked task is done', async () => {
  const { agent } = await shop();
  const textOf = async ({ path }) => (await agent.getPage({ path })).content;
  const tasks = '- [x] Choose\r\n- Build\r\n    - schema\r\n      - index\r\n\r\n - Ship';
  const { also } = await agent.call(memory.confirmPlan, { title: 'P', tasks });
  expect(await Promise.all(also.map(textOf))).toEqual([
    expect.stringMatching(/status: completed.*# Choose/s),
    expect.stringMatching(/status: pending.*# Build\n\n- schema\n {2}- index\n/s),
    expect.stringMatching(/status: pending.*# Ship/s),
  ]);
});

test.each([
  [{ tasks: '## Phase 1\n- a' }, /"## Phase 1" is a heading/],
  [{ tasks: ['a', { title: 'b', priority: 'high' }] }, /tasks\.1: priority.*1 \(highest\) to 5/],
  [{ tasks: ['a'], decisions: ['Use JWT'] }, /decisions\.0: expected {title, decision, rationale}/],
])('the refusal of %j says where and what to send', async (plan, message) => {
  const { agent } = await shop();
  await expect(agent.call(memory.confirmPlan, { title: 'P', ...plan })).rejects.toThrow(message);
});

test('arguments that contradict each other or the page are refused', async () => {
  const { agent } = await shop();
  const { path } = await agent.call(memory.logDecision, choice('Use files'));
  await agent.updatePage({ path, append: 'More.' });
  const status = 'superseded';
  await expect(agent.call(memory.setStatus, { path: `${path}@1`, status })).rejects.toThrow(
    /has changed since/,
  );
  await expect(agent.call(memory.setStatus, { path, status, repo: 'blog' })).rejects.toThrow(
    /belongs to shop/,
  );
  const fields = { status, supersedes: path };
  await expect(
    agent.call(memory.addRecord, { type: 'decision', title: 'B', fields }),
  ).rejects.toThrow(/is active/);
  await expect(
    agent.call(memory.logDecision, choice('C', { repo: 'personal', anchors: ['a.ts'] })),
  ).rejects.toThrow(/no codebase/);
  await agent.call(memory.setStatus, { path: `${path}@2`, status });
  await expect(agent.updatePage({ path, fields: { status: 'x' } })).rejects.toThrow(
    /Nothing was written/,
  );
});

test('reindex rebuilds the list of invalid records', async () => {
  const { person } = await shop();
  const path = 'repos/shop/tasks/a';
  await person.createPage({ path, content: '---\ntype: task\nstatus: someday\n---\n' });
  const table = sideTable('invalid-records');
  await transact(person.context, async ({ write }) => {
    for (const { key } of await table.scan(write, { limit: 9 })) await table.remove(write, key);
  });
  const listed = async () =>
    (await person.call(memory.listRecords, { type: 'task', invalid: true })).items;
  expect(await listed()).toEqual([]);
  await person.reindex();
  expect(await listed()).toMatchObject([{ path }]);
});
