import { describe, expect, test } from 'vitest';
import { RECORD_TYPES, statusesOf } from '../api/index.ts';
import { choice, DAY, memory, shop, stoppedClock } from '../testing/index.ts';

const found = async (wiki, query) => (await wiki.search({ query })).items.map((hit) => hit.path);

describe('adding a record', () => {
  test.each(RECORD_TYPES.filter((type) => type !== 'proposal'))(
    'a %s is an ordinary page',
    async (type) => {
      const { agent } = await shop();
      const { path } = await agent.call(memory.addRecord, {
        type,
        title: 'First one',
        content: 'Text.',
      });
      expect(path).toBe(`repos/shop/${type}s/first-one`);
      expect((await agent.getPage({ path })).content).toBe(
        `---\ntype: ${type}\nstatus: ${statusesOf(type)[0]}\n---\n# First one\n\nText.\n`,
      );
    },
  );

  test('every title gets a page of its own, and reads back as given', async () => {
    const { agent } = await shop();
    const titles = [
      '設計',
      '認証',
      'C++',
      'C#',
      'C',
      '???',
      '!!!',
      '__init__ <b> #',
      'a/b: c.md',
      'C',
    ];
    const paths = [];
    for (const title of titles) {
      const { path } = await agent.call(memory.addRecord, {
        type: 'concept',
        title,
        repo: 'personal',
      });
      expect((await agent.getPage({ path })).title).toBe(title);
      paths.push(path.replace('personal/concepts/', ''));
    }
    expect(paths).toEqual([
      '設計',
      '認証',
      'c-plus-plus',
      'c-sharp',
      'c',
      'concept',
      'concept-2',
      'init-b',
      'a-b-c-md',
      'c-2',
    ]);
  });

  test.each([
    ['project', { priority: 9 }, /priority/],
    ['task', { due: 'Friday' }, /due: expected a date/],
    ['task', { status: 'done' }, /pending, in_progress/],
    ['task', { type: 'goal' }, /type: task/],
    ['knowledge', { kind: 'poem' }, /kind/],
    ['vision', { status: 'promoted' }, /then set its status/],
  ])('a %s with %j is refused', async (type, fields, message) => {
    const { agent } = await shop();
    await expect(agent.call(memory.addRecord, { type, title: 'T', fields })).rejects.toThrow(
      message,
    );
    expect((await agent.listPages()).items).toEqual([]);
  });

  test('values that arrive as text are read, and a whole page is not doubled', async () => {
    const { agent } = await shop();
    const content = '---\nkind: til\n---\n# Tip\r\n\r\nText.';
    const { path } = await agent.call(memory.addRecord, {
      type: 'knowledge',
      title: 'Tip',
      content,
      fields: '{"tags":"a,b","url":null}',
    });
    const page = await agent.getPage({ path });
    expect(page.fields).toEqual({
      type: 'knowledge',
      status: 'active',
      kind: 'til',
      tags: ['a', 'b'],
    });
    expect(page.content).toMatch(/---\n# Tip\n\nText.\n$/);
  });

  test('a near duplicate is saved, and its receipt names the similar record', async () => {
    const { agent } = await shop();
    const add = (title, content, fields, repo) =>
      agent.call(memory.addRecord, { type: 'knowledge', title, content, fields, repo });
    const text =
      'The payment gateway drops idle connections after sixty seconds, so retry once on reset.';
    const first = await add('Gateway timeouts', text, { url: 'https://example.test/a?id=1' });
    const similar = [{ path: first.path, rev: 1, title: 'Gateway timeouts' }];
    expect(
      (
        await add('Other words', 'Else.', {
          url: 'http://www.example.test/a/?utm_source=x&id=1#top',
        })
      ).similar,
    ).toEqual(similar);
    expect((await add('Idle connections', text.replace('once', 'twice'))).similar).toEqual(similar);
    expect(
      (
        await add('Gateway fees', 'The payment gateway takes two percent.', {
          url: 'https://example.test/a?id=2',
        })
      ).similar,
    ).toEqual([]);
    expect(
      (await add('Gateway timeouts', text, { url: 'https://example.test/a?id=1' }, 'blog')).similar,
    ).toEqual([]);
  });
});

describe('a plan', () => {
  test('is a project that links its tasks and decisions', async () => {
    const { agent } = await shop();
    const plan = await agent.call(memory.confirmPlan, {
      title: 'Checkout',
      tasks: ['Test, then ship', { title: 'Test, then ship', priority: '1', due: null }],
      decisions: [choice('Cards only', { alternatives: 'Cash, which is slow' })],
    });
    const paths = plan.also.map(({ path }) => path);
    expect(paths).toEqual(
      ['tasks/test-then-ship', 'tasks/test-then-ship-2', 'decisions/cards-only'].map(
        (end) => `repos/shop/${end}`,
      ),
    );
    expect((await agent.getLinks({ path: plan.path })).items.map((link) => link.path)).toEqual(
      paths,
    );
    expect((await agent.getPage({ path: paths[1] })).fields).toMatchObject({
      project: plan.path,
      priority: 1,
    });
    expect((await agent.getPage({ path: paths[2] })).content).toContain(
      '\n- Cash, which is slow\n',
    );
  });

  test('is written whole or not at all', async () => {
    const { agent } = await shop();
    const leak = choice('Key', { context: `ghp_${'aB3dE6gH9'.repeat(4)}` });
    await expect(
      agent.call(memory.confirmPlan, { title: 'P', tasks: ['One'], decisions: [leak] }),
    ).rejects.toMatchObject({ code: 'SECRET_DETECTED' });
    expect((await agent.listChanges()).items).toEqual([]);
  });
});

describe('a status', () => {
  test('follows the workflow, for page edits by an agent too', async () => {
    const { agent, person } = await shop();
    const { path } = await agent.call(memory.addRecord, { type: 'task', title: 'Ship' });
    await agent.call(memory.setStatus, {
      path: `${path}@1`,
      status: 'Cancelled',
      note: 'Not needed.',
    });
    expect((await agent.getPage({ path })).content).toMatch(/cancelled: Not needed\.\n$/);
    await expect(agent.call(memory.setStatus, { path, status: 'completed' })).rejects.toThrow(
      /It can become pending/,
    );
    await expect(agent.call(memory.setStatus, { path, status: 'constructor' })).rejects.toThrow(
      /has no status/,
    );
    await expect(agent.updatePage({ path, fields: { status: 'completed' } })).rejects.toThrow(
      /cannot become/,
    );
    expect(await person.updatePage({ path, fields: { status: 'completed' } })).toMatchObject({
      rev: 3,
    });
  });

  test('of promoted turns a vision into one task', async () => {
    const { agent } = await shop();
    const { path } = await agent.call(memory.addRecord, {
      type: 'vision',
      title: 'Offline mode',
      content: 'On trains.',
    });
    const { also } = await agent.call(memory.setStatus, { path, status: 'promoted' });
    expect((await agent.getPage(also[0])).content).toMatch(
      /type: task.*On trains\..*visions\/offline-mode/s,
    );
    expect(await agent.call(memory.setStatus, { path, status: 'promoted' })).toMatchObject({
      rev: 2,
      also: [],
    });
  });

  test.each([
    '---\ntype: task\nstatus: wip\n---\n# Ship',
    '# Ship',
    '---\ntitle: a: b\nstatus: pending\n---\n',
  ])('edited into %j is reported everywhere, never dropped', async (content) => {
    const { person } = await shop();
    const { path } = await person.call(memory.addRecord, { type: 'task', title: 'Ship' });
    const saved = await person.updatePage({ path, content, base_rev: 1 });
    expect(saved.warnings.join()).toMatch(/not a valid task/);
    expect(saved.notices[0]).toMatch(/Not a valid task/);
    expect((await person.call(memory.listRecords, { type: 'task' })).items[0].problems).not.toEqual(
      [],
    );
    expect((await person.call(memory.getContext, {})).text).toContain(`Needs mending: ${path}@2`);
    const invalid = await person.call(memory.listRecords, { type: 'task', invalid: true });
    expect(invalid.items).toMatchObject([{ path }]);
    await person.restoreRevision({ path, rev: 1 });
    expect((await person.call(memory.getToday, {})).forgotten).toEqual([]);
  });
});

describe('a superseded decision', () => {
  test('links to its successor, is marked, and ranks below it even for its own title', async () => {
    const { agent } = await shop();
    const old = await agent.call(memory.logDecision, choice('Store orders in MySQL'));
    const next = await agent.call(
      memory.logDecision,
      choice('Move to PostgreSQL', { supersedes: `${old.path}@1` }),
    );
    expect(await found(agent, 'Store orders in MySQL')).toEqual([next.path, old.path]);
    await agent.movePage({ from: next.path, to: `${next.path}-16` });
    const page = await agent.getPage({ path: old.path });
    expect(page.notices).toEqual([`Superseded by ${next.path}-16@2`]);
    expect(page.content).toContain(`[[${next.path}-16]]`);
    expect((await agent.call(memory.getContext, {})).shown.map(({ path }) => path)).not.toContain(
      old.path,
    );
  });

  test('has one successor, in its own repository', async () => {
    const { agent } = await shop();
    const { path: supersedes } = await agent.call(memory.logDecision, choice('A'));
    await expect(
      agent.call(memory.logDecision, choice('B', { supersedes, repo: 'blog' })),
    ).rejects.toThrow(/belongs to shop/);
    const both = await Promise.allSettled(
      ['B', 'C'].map((title) => agent.call(memory.logDecision, choice(title, { supersedes }))),
    );
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });
});

test('knowledge sinks after 90 days without a recall, and decisions do not', async () => {
  const pass = stoppedClock();
  const { agent } = await shop();
  const add = (type, title, content) => agent.call(memory.addRecord, { type, title, content });
  const strong = await add('knowledge', 'Cache', 'The cache is a cache.');
  const decision = await add('decision', 'Cache', 'The cache is a cache.');
  const recalled = await add('knowledge', 'Cache', 'The cache is one of several parts here.');
  pass(80 * DAY);
  await agent.getPage({ path: recalled.path });
  pass(11 * DAY);
  expect(await found(agent, 'cache')).toEqual([decision.path, recalled.path, strong.path]);
  expect((await found(agent, 'cache')).at(-1)).toBe(recalled.path);
});

test("a list is paged, and leaves out the folder's own page", async () => {
  const { agent } = await shop();
  await agent.call(memory.confirmPlan, { title: 'P', tasks: ['a', 'b', 'c'] });
  await agent.createPage({ path: 'repos/shop/tasks', content: 'About tasks.' });
  const first = await agent.call(memory.listRecords, { type: 'task', limit: 2 });
  const second = await agent.call(memory.listRecords, {
    type: 'task',
    limit: 2,
    cursor: first.next_cursor,
  });
  expect([...first.items, ...second.items].map(({ title }) => title)).toEqual(['c', 'b', 'a']);
});

test('a folder of ADRs becomes decisions, with their statuses and links', async () => {
  const { person } = await shop();
  const files = {
    '0001-files':
      '# Files\r\n\r\nDate: 2020-05-01\r\n\r\n## Status\r\n\r\nSuperseded by [2. SQL](0002-sql.md)\r\n\r\n## Decision\r\n\r\nFiles.',
    '0002-sql':
      '\uFEFF---\nstatus: accepted # agreed\n---\n# SQL\n\n## Context\n\nSlow.\n\n## Decision Outcome\n\nUse SQL.',
    '0003-queue': '# Queue\n\n* Status: rejected\n',
    '0004-broken': '---\ntitle: ADR-4: Storage\n---\n',
    '0005-empty': '\n',
    'adr-template': '# Title\n\n## Decision\n',
    index: '[SQL](0002-sql.md)',
  };
  await person.importPages({
    pages: Object.entries(files).map(([name, content]) => ({ path: `adr/${name}`, content })),
  });
  const dry = await person.call(memory.adoptDecisions, { from: 'adr', dry_run: true });
  expect(await person.call(memory.adoptDecisions, { from: 'adr' })).toEqual(dry);
  expect(dry.left_out.map(({ path }) => path)).toEqual([
    'adr/0004-broken',
    'adr/0005-empty',
    'adr/adr-template',
    'adr/index',
  ]);
  const { items } = await person.call(memory.listRecords, { type: 'decision' });
  expect(items.sort((a, b) => a.path.localeCompare(b.path))).toMatchObject([
    {
      status: 'superseded',
      fields: { date: '2020-05-01' },
      notices: [expect.stringContaining('decisions/0002-sql@')],
    },
    { status: 'active', excerpt: 'Use SQL.', problems: [] },
    { status: 'superseded', notices: ['Superseded', 'Its ADR says: rejected'] },
  ]);
  expect((await person.listBrokenLinks()).items).toEqual([]);
});
