import { expect, test } from 'vitest';
import { choice, memory, shop } from '../testing/index.ts';

const TASK = 'repos/shop/tasks/ship';

async function proposed() {
  const { agent, person } = await shop();
  await agent.createPage({ path: 'docs/setup', content: 'Run make.\n' });
  const changes = [
    { path: TASK, content: '---\ntype: task\nstatus: pending\n---\n# Ship\n' },
    { path: 'docs/setup', base_rev: 1, edits: [{ old: 'make', new: 'just' }] },
  ];
  const { path } = await agent.call(memory.addRecord, {
    type: 'proposal',
    title: 'Switch',
    content: 'See [[docs/setup]].',
    fields: { changes },
  });
  const accept = (by, more = {}) =>
    by.call(memory.decideProposal, { path, decision: 'accept', ...more });
  return { agent, person, path, accept };
}

test('a proposal shows its diffs, and changes nothing until a person accepts it', async () => {
  const { agent, person, path, accept } = await proposed();
  const { changes } = await person.call(memory.getProposal, { path });
  expect(changes[1].patch).toContain('-Run make.\n+Run just.\n');
  await expect(agent.getPage({ path: TASK })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await accept(person)).toMatchObject({
    status: 'accepted',
    also: [
      { path: TASK, rev: 1 },
      { path: 'docs/setup', rev: 2 },
    ],
  });
  expect((await person.getPage({ path: TASK })).comment).toBe(
    `Accept ${path}@1, proposed by agent-a`,
  );
  await expect(accept(person)).rejects.toThrow(/already accepted/);
});

test.each([
  ['edited', (wiki) => wiki.updatePage({ path: 'docs/setup', append: 'More.' })],
  ['deleted', (wiki) => wiki.deletePage({ path: 'docs/setup' })],
  ['moved', (wiki) => wiki.movePage({ from: 'docs/setup', to: 'docs/start' })],
])('when a target was %s, that is reported and nothing is applied', async (_, change) => {
  const { agent, person, path, accept } = await proposed();
  await change(agent);
  const { rev, changes } = await person.call(memory.getProposal, { path });
  expect(changes.map(({ conflict }) => conflict !== null)).toEqual([false, true]);
  await expect(accept(person, { rev })).rejects.toThrow(/docs\/setup has .* Nothing was applied/);
  await expect(agent.getPage({ path: TASK })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('no operation lets an agent accept, change or replace a proposal', async () => {
  const { agent, person, path, accept } = await proposed();
  const { content } = await agent.getPage({ path });
  const accepted = content.replace('status: pending', 'status: accepted');
  await person.updatePage({ path, append: 'Looks fine.' });
  await agent.createPage({ path: 'draft', content: accepted });
  const attempts = [
    () => accept(agent, { rev: 2 }),
    () => agent.call(memory.setStatus, { path, status: 'accepted' }),
    () => agent.updatePage({ path, fields: { status: 'accepted' } }),
    () => agent.updatePage({ path, content: accepted, base_rev: 2 }),
    () => agent.updatePage({ path: path.toUpperCase(), edits: [{ old: 'just', new: 'rm' }] }),
    () => agent.restoreRevision({ path, rev: 1 }),
    () => agent.deletePage({ path }),
    () => agent.movePage({ from: path, to: 'elsewhere' }),
    () => agent.movePage({ from: 'repos', to: 'elsewhere' }),
    () => agent.movePage({ from: 'draft', to: `${path}-2` }),
    () => agent.createPage({ path: `${path}-2`, content: accepted }),
    () =>
      agent.batch({
        operations: [
          { op: 'delete', path },
          { op: 'create', path, content },
        ],
      }),
    () => agent.importPages({ pages: [{ path, content: accepted }], overwrite: true }),
    () =>
      agent
        .as({ name: 'agent-b' })
        .call(memory.decideProposal, { path, decision: 'reject', author: 'agent-a' }),
    () => agent.as({ name: 'agent-b' }).call(memory.decideProposal, { path, decision: 'reject' }),
  ];
  const { cursor } = await agent.listChanges();
  for (const attempt of attempts)
    await expect(attempt()).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect((await agent.listChanges({ cursor })).items).toEqual([]);
});

test('accepting is by revision', async () => {
  const { person, path, accept } = await proposed();
  await person.updatePage({ path, edits: [{ old: 'just', new: 'task' }] });
  await expect(accept(person, { rev: 1 })).rejects.toMatchObject({ code: 'CONFLICT' });
  await expect(accept(person)).rejects.toMatchObject({ code: 'CONFLICT' });
  await accept(person, { path: `${path}@2` });
  expect((await person.getPage({ path: 'docs/setup' })).content).toBe('Run task.\n');
});

test("a proposal cannot borrow a person's reach", async () => {
  const { agent, path } = await proposed();
  const propose = (by, change) =>
    by.call(memory.addRecord, { type: 'proposal', title: 'More', fields: { changes: [change] } });
  await expect(
    propose(agent, { path, base_rev: 1, fields: { status: 'accepted' } }),
  ).rejects.toThrow(/it is a proposal/);
  await expect(propose(agent, { path: 'repos/blog/tasks/a', content: 'x' })).rejects.toThrow(
    /belongs to blog/,
  );
  const scoped = agent.as({ scope: 'repos/shop' });
  await expect(propose(scoped, { path: 'docs/new', content: 'x' })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  const { changes } = await scoped
    .call(memory.getProposal, { path })
    .catch((error) => ({ changes: error.code }));
  expect(changes).toBe('FORBIDDEN');
});

test('a proposer can withdraw its own, which leaves the inbox', async () => {
  const { agent, path } = await proposed();
  const inbox = async () =>
    (await agent.call(memory.listProposals, {})).items.map((item) => item.path);
  expect(await inbox()).toEqual([path]);
  await agent.call(memory.decideProposal, { path, decision: 'reject' });
  expect(await inbox()).toEqual([]);
});

test('a proposed decision supersedes only once it is accepted', async () => {
  const { agent, person } = await shop();
  const old = await agent.call(memory.logDecision, choice('Use files'));
  const { path } = await agent.call(memory.addRecord, {
    type: 'decision',
    title: 'Use SQL',
    fields: { supersedes: old.path },
    propose: true,
  });
  expect((await agent.getPage({ path: old.path })).notices).toBeUndefined();
  await person.call(memory.decideProposal, { path, decision: 'accept' });
  expect((await agent.getPage({ path: old.path })).notices).toEqual([
    'Superseded by repos/shop/decisions/use-sql@1',
  ]);
});

test('a proposed record whose path has been taken gets another', async () => {
  const { agent, person } = await shop();
  const old = await agent.call(memory.logDecision, choice('Use files'));
  const record = { type: 'decision', title: 'Use SQL' };
  const fields = { supersedes: old.path };
  const { path } = await agent.call(memory.addRecord, { ...record, fields, propose: true });
  await agent.call(memory.addRecord, record);
  expect((await person.call(memory.getProposal, { path })).changes[0].conflict).toBeNull();
  await person.call(memory.decideProposal, { path, decision: 'accept' });
  expect((await agent.getPage({ path: old.path })).content).toMatch(
    /superseded_by: \S+use-sql-2\n.*use-sql-2\]\]/s,
  );
});
