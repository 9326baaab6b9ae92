import { expect, test } from 'vitest';
import { HOUR, memory, shop, stoppedClock } from '../testing/index.ts';
import { scrubCredentials } from './scrub.ts';

const said = (word) => `Worked on the ${word} and got its tests to pass again.`;

async function hooked() {
  const { agent, person } = await shop();
  const leave = (conversation, summary, more = {}) =>
    agent.call(memory.leaveHandoff, { conversation, summary, branch: 'main', ...more });
  const open = async (branch = 'main') =>
    (await agent.call(memory.getToday, { branch })).handoffs.items.map((item) => item.excerpt);
  return { agent, person, leave, open };
}

test('a handoff replaces the last on its own branch only', async () => {
  const { agent, open } = await hooked();
  await agent.call(memory.setHandoff, { summary: 'First.', branch: 'main' });
  await agent.call(memory.setHandoff, { summary: 'Other.', branch: 'fix' });
  await agent.call(memory.setHandoff, {
    summary: 'Second.',
    next: 'Test, then ship',
    branch: 'main',
  });
  expect(await open()).toEqual(['Second. Next: - Test, then ship']);
  expect(await open('fix')).toEqual(['Other.']);
  expect(await open('new')).toEqual([]);
});

test('a conversation leaves one searchable page, and its turns make no revisions', async () => {
  const { agent, leave, open } = await hooked();
  const { page } = await leave('c1', said('parser'));
  for (const word of ['lexer', 'printer'])
    expect(await leave('c1', said(word))).toEqual({ outcome: 'deferred', page });
  expect(await open()).toEqual([said('printer')]);
  expect(await leave('c1', '', { final: true })).toMatchObject({
    outcome: 'replaced',
    page: { rev: 2 },
  });
  expect(await leave('c1', said('printer'), { final: true })).toMatchObject({
    outcome: 'unchanged',
  });
  expect((await agent.search({ query: 'printer' })).items).toMatchObject([
    { path: page.path, rev: 2 },
  ]);
  expect((await agent.listPages()).items).toHaveLength(1);
});

test("a conversation's handoff follows it to another branch at once", async () => {
  const { leave, open } = await hooked();
  await leave('c1', said('parser'));
  await leave('c1', said('lexer'), { branch: 'fix' });
  expect([await open(), await open('fix')]).toEqual([[], [said('lexer')]]);
});

test('the last words of a conversation that never ended are saved when the next one replaces it', async () => {
  const pass = stoppedClock();
  const { agent, leave, open } = await hooked();
  const { page } = await leave('c1', said('parser'));
  await leave('c1', said('lexer'));
  pass(13 * HOUR);
  await leave('c2', said('printer'), { final: true });
  expect(await open()).toEqual([said('printer')]);
  expect((await agent.getPage({ path: page.path })).content).toMatch(/status: resolved.*lexer/s);
  await leave('c1', said('linker'), { final: true });
  expect(await open()).toEqual([said('linker')]);
  await leave('c3', said('loader'));
  await leave('c1', said('afterthought'), { final: true });
  expect(await open()).toEqual([said('loader')]);
});

test("nothing is left for a trivial conversation, over the agent's own, or over a person's edit", async () => {
  const pass = stoppedClock();
  const { agent, person, leave, open } = await hooked();
  expect(await leave('c0', 'Hello.')).toEqual({ outcome: 'trivial', page: null });
  const since = new Date().toISOString();
  await agent.call(memory.setHandoff, { summary: 'Mine.', branch: 'main' });
  pass(5 * HOUR);
  expect(await leave('c1', said('parser'), { since })).toMatchObject({ outcome: 'set_by_agent' });
  const { page } = await leave('c2', said('lexer'), { since: new Date().toISOString() });
  expect(await open()).toEqual([said('lexer'), 'Mine.']);
  await person.updatePage({ path: page.path, append: 'Ask first.' });
  expect(await leave('c2', said('printer'), { final: true })).toMatchObject({
    outcome: 'unchanged',
  });
});

test('conversations side by side each keep their handoff', async () => {
  const pass = stoppedClock();
  const { agent, leave, open } = await hooked();
  const more = { set_none: true };
  await leave('a', said('parser'), more);
  await leave('a', said('lexer'), more);
  await agent.call(memory.setHandoff, { summary: 'Of another.', branch: 'main' });
  await leave('a', said('lexer'), more);
  expect(await open()).toEqual(['Of another.']);
  pass(1000);
  await leave('a', said('aardvark'), more);
  pass(1000);
  await leave('c', said('gateway'), { ...more, final: true });
  expect(await open()).toEqual([said('gateway'), said('aardvark'), 'Of another.']);
  pass(HOUR);
  await leave('a', said('zebra'), more);
  expect((await agent.search({ query: 'zebra' })).items).toHaveLength(1);
});

test("the context keeps a handoff's opening and what is next, and leaves room for the rest", async () => {
  const { agent } = await hooked();
  await agent.call(memory.addRecord, { type: 'goal', title: 'Open the shop' });
  const summary = `Do not deploy.\n\n## Decision\n${'word '.repeat(780)}end`;
  await agent.call(memory.setHandoff, { summary, next: ['Run the migration'] });
  for (const budget of [1000, 8000]) {
    const { text } = await agent.call(memory.getContext, { budget });
    expect(text).toMatch(/"Do not deploy.*Next: - Run the migration".*Open the shop/s);
    expect(text.includes('word end')).toBe(budget === 8000);
  }
});

test('a handoff added as a record has its branch, and is replaced like any other', async () => {
  const { agent, open } = await hooked();
  await agent.call(memory.addRecord, {
    type: 'handoff',
    title: 'H',
    content: 'Old.',
    branch: 'main',
  });
  expect(await open('fix')).toEqual([]);
  await agent.call(memory.setHandoff, { summary: 'New.', branch: 'main' });
  expect(await open()).toEqual(['New.']);
});

test('a long summary is scrubbed before it is cut to 500 characters', async () => {
  const { agent, leave } = await hooked();
  const { page } = await leave(
    'c1',
    `${'word '.repeat(96)}ghp_${'aB3dE6gH9'.repeat(4)} ${'😀'.repeat(99)}`,
  );
  const body = (await agent.getPage(page)).content.split('---\n')[2];
  expect(body.length).toBeLessThanOrEqual(500);
  expect(body).toMatch(/word \[redacted\] 😀+…\n$/u);
});

test.each([
  ['DB_PASSWORD=hunter2 set', 'DB_PASSWORD=[redacted] set'],
  ['{"api_key": "a b"}', '{"api_key": [redacted]}'],
  [
    'DB_PASS=a MYSQL_PWD=b STRIPE_KEY=c',
    'DB_PASS=[redacted] MYSQL_PWD=[redacted] STRIPE_KEY=[redacted]',
  ],
  [
    'SECRET_BASE=a NPM_AUTH=b CREDENTIALS=c',
    'SECRET_BASE=[redacted] NPM_AUTH=[redacted] CREDENTIALS=[redacted]',
  ],
  ['mysql -u root -pS3cret shop', 'mysql -u root -p[redacted] shop'],
  ['curl -s -u app:pw host', 'curl -s -u app:[redacted] host'],
  ["sshpass -p 'a b' ssh host", 'sshpass -p [redacted] ssh host'],
  ['Tests pass: run mkdir -p out, then mysql -p shop', undefined],
  ['postgres://app:pw@db/main', 'postgres://app:[redacted]@db/main'],
  ['Authorization: Bearer abc123def456ghi', 'Authorization: Bearer [redacted]'],
  ['key Zx8Qw3Er7Ty1Ui5Op9As2Df6Gh0Jk4L', 'key [redacted]'],
  [
    'Basic authentication in getUserByIdWithRetryAndBackoff2 at 3f786850e387550fdab836ed7e6dc881de23001b',
    undefined,
  ],
])('%s is scrubbed to %s', async (text, scrubbed) => {
  expect(await scrubCredentials(text)).toBe(scrubbed ?? text);
});
