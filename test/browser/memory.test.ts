import { expect, test } from 'vitest';
import { accessibilityFaults, eventually, openSite, PHONE } from './site.ts';

const HOSTILE = '<img src="https://example.invalid/x">';

/** A site, and the calls with which an agent fills the memory of a repository named shop. */
async function openMemory(pages = {}, options = {}) {
  const site = await openSite(pages, options);
  const post = async (route, body) => {
    const answer = await site.api(`POST ${route}`, { repo: 'shop', author: 'agent-a', ...body });
    expect(answer.body).toHaveProperty('path');
    return answer.body;
  };
  const add = (type, title, more = {}) => post('/records', { type, title, ...more });
  const region = (name) => site.page.getByRole('region', { name, exact: true });
  return {
    ...site,
    post,
    add,
    region,
    titlesIn: (name) => eventually(() => region(name).locator('.item-title').allTextContents()),
    decide: (title, more = {}) =>
      post('/decisions', { title, decision: `${title}, always.`, rationale: 'Simpler.', ...more }),
    proposeEdit: (title, path, old, now) =>
      add('proposal', title, {
        content: 'The **port** has changed.',
        fields: { changes: [{ path, base_rev: 1, edits: [{ old, new: now }] }] },
      }),
  };
}

async function fill({ add, post, decide, proposeEdit, api }) {
  await post('/handoffs', { summary: 'Refunds are half done.', branch: 'refunds' });
  await add('goal', 'Launch in spring', { fields: { due: '2031-04-01' } });
  await add('task', `Escape ${HOSTILE} ${'long'.repeat(30)}`, { fields: { priority: 1 } });
  await post('/status', { path: (await add('task', 'Refunds')).path, status: 'in_progress' });
  await decide('Cents as integers', { supersedes: (await decide('Prices as floats')).path });
  await add('concept', 'What is idempotence?', { content: `Twice is as once. ${HOSTILE}` });
  await api('POST /pages', { path: 'repos/shop/setup', content: 'Listen on 8080.\n' });
  return proposeEdit('Move the port', 'repos/shop/setup', '8080', `9090 ${HOSTILE}`);
}

test('Today shows one repository, which is in the URL and follows new work', async () => {
  const site = await openMemory();
  const { page, add, sees, region, titlesIn } = site;
  await page.goto('/memory');
  await sees('Nothing is under way');
  expect(page.url()).toMatch(/repo=personal$/);

  await fill(site);
  await add('task', 'Water the plants', { repo: 'personal' });
  await titlesIn('Up next').toEqual(['Water the plants']);
  await page.getByLabel('Repository').selectOption('shop');
  await page.reload();
  await titlesIn('In progress').toEqual(['Refunds']);
  await titlesIn('Recent decisions').toEqual(['Cents as integers']);
  await titlesIn('Waiting for a person').toEqual(['Move the port']);
  expect(await region('Where work was left').textContent()).toContain('Refunds are half done.');
  expect(await region('Up next').textContent()).toContain(HOSTILE);
  expect(await page.locator('main').textContent()).not.toMatch(/Water the plants|Twice is as once/);
  await page.goBack();
  await titlesIn('Up next').toEqual(['Water the plants']);
});

test('a task is added and moved through its legal statuses by keyboard alone', async () => {
  const { page, read, region, titlesIn } = await openMemory();
  const focused = () => page.locator(':focus');
  await page.goto('/memory/tasks?repo=shop');
  await page.getByRole('button', { name: 'Add a task' }).press('Enter');
  await page.getByRole('dialog').waitFor();
  for (const text of ['Ship it', 'With care.', '2']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await titlesIn('Pending').toEqual(['Ship it']);

  await region('Pending').getByRole('link').focus();
  for (const [tabs, column, offered] of [
    [1, 'In progress', ['Pause', 'Finish', 'Cancel']],
    [2, 'Completed', ['Reopen']],
  ]) {
    for (let tab = 0; tab < tabs; tab++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await region(column).locator(':focus').waitFor();
    expect(await focused().textContent()).toBe('Ship it');
    expect(await region(column).getByRole('button').allTextContents()).toEqual(offered);
  }
  const saved = await read('repos/shop/tasks/ship-it');
  expect(saved).toMatchObject({ rev: 3, via: 'web', fields: { status: 'completed', priority: 2 } });
  expect(saved.content).toContain('With care.');
});

test('a task can be dragged, but only to a status that may follow its own', async () => {
  const { page, add, read, region, titlesIn } = await openMemory();
  const { path } = await add('task', 'Ship it');
  await page.goto('/memory/tasks?repo=shop');
  const dragTo = (name) =>
    page.locator('.task-card').dragTo(region(name), { sourcePosition: { x: 5, y: 5 } });
  await dragTo('Completed');
  await titlesIn('Completed').toEqual(['Ship it']);
  await titlesIn('Pending').toEqual([]);
  await dragTo('Cancelled');
  await dragTo('In progress');
  await titlesIn('In progress').toEqual(['Ship it']);
  expect((await read(path)).rev).toBe(3);
});

test('a task that someone changed meanwhile is not moved', async () => {
  const { page, add, post, read, press, sees, titlesIn } = await openMemory();
  const { path } = await add('task', 'Ship it');
  await page.goto('/memory/tasks?repo=shop');
  await titlesIn('Pending').toEqual(['Ship it']);
  await page.route('**/api/v1/changes?*', (route) => route.abort());
  await sees('Reconnecting');
  await post('/status', { path, status: 'in_progress' });
  await press('Cancel: Ship it');
  await sees('has changed since revision 1');
  expect((await read(path)).fields.status).toBe('in_progress');
});

test('a refused task stays in its form', async () => {
  const { page, press } = await openMemory();
  await page.goto('/memory/tasks?repo=shop');
  await press('Add a task');
  await page.getByLabel('Title').fill('Ship it');
  await page.route('**/api/v1/records', (route) => route.abort());
  await press('Add');
  expect(await page.getByRole('alert').textContent()).toContain('cannot be reached');
  expect(await page.getByLabel('Title').inputValue()).toBe('Ship it');
});

test('invalid records are shown with their problem, and a status can be mended', async () => {
  const { page, add, write, press, region, titlesIn } = await openMemory();
  const [odd, urgent] = [await add('task', 'Odd'), await add('task', 'Urgent')];
  await write(odd.path, '---\ntype: task\nstatus: someday\n---\n# Odd\n');
  await write(urgent.path, '---\ntype: task\nstatus: pending\npriority: [9]\n---\n# Urgent\n');
  await page.goto('/memory?repo=shop');
  expect(await region('Needs attention').textContent()).toContain('status must be one of');
  await page.goto('/memory/tasks?repo=shop');
  expect(await region('Pending').locator('.problem').textContent()).toContain('priority');
  expect(await region('Without a valid status').textContent()).toContain('someday');
  await press('Start: Odd');
  await titlesIn('In progress').toEqual(['Odd']);
  await region('Without a valid status').waitFor({ state: 'detached' });
});

test('the timeline goes by the day of deciding, and links what was superseded', async () => {
  const { page, api, decide, press, follow, sees } = await openMemory(
    {},
    { timezoneId: 'America/Los_Angeles' },
  );
  await decide('Cents as integers', { supersedes: (await decide('Prices as floats')).path });
  await api('POST /pages', {
    path: 'repos/shop/decisions/old',
    content: '---\ntype: decision\nstatus: active\ndate: 2019-03-01\n---\n# Use Git\n',
  });
  await page.goto('/memory/decisions?repo=shop');
  const titles = () => eventually(() => page.locator('.timeline .item-title').allTextContents());
  await titles().toEqual(['Cents as integers', 'Prices as floats', 'Use Git']);
  await sees('Mar 1, 2019');
  expect(await page.locator('main').textContent()).not.toContain('[[');
  await press('Superseded');
  await page.reload();
  await titles().toEqual(['Prices as floats']);
  await follow('Cents as integers');
  await sees('Cents as integers, always.');
});

test('a proposal shows its diff, and is applied only when accepted', async () => {
  const { page, add, read, proposeEdit, follow, press, sees } = await openMemory({
    'repos/shop/setup': 'Listen on 8080.\n',
  });
  await proposeEdit('Move the port', 'repos/shop/setup', '8080', '9090');
  await add('task', 'Rewrite everything', { propose: true });
  await page.goto('/memory/inbox?repo=shop');
  await follow('Move the port');
  await page.reload();
  await sees('The port has changed.');
  expect(await page.locator('del').textContent()).toBe('Listen on 8080.');
  expect(await page.locator('ins').textContent()).toBe('Listen on 9090.');
  await press('Accept');
  await sees('Accepted. Saved repos/shop/setup@2');
  expect((await read('repos/shop/setup')).content).toBe('Listen on 9090.\n');

  await page.getByRole('link', { name: /Rewrite everything/ }).click();
  await sees('New page');
  await press('Reject');
  await sees('Nothing is waiting');
  expect((await read('repos/shop/tasks/rewrite-everything')).code).toBe('NOT_FOUND');
  await press('Accepted');
  await follow('Move the port');
  await sees('Accepted by');
});

test('a proposal that changes while it is open is not accepted unseen', async () => {
  const { page, read, write, proposeEdit, follow, press, sees } = await openMemory({
    'repos/shop/setup': 'Listen on 8080.\n',
  });
  const { path } = await proposeEdit('Move the port', 'repos/shop/setup', '8080', '9090');
  await page.goto('/memory/inbox?repo=shop');
  await follow('Move the port');
  await sees('Listen on 9090.');

  // The click comes before the site has heard of the edit.
  await page.route('**/api/v1/changes?*', (route) => route.abort());
  await sees('Reconnecting');
  await write(path, (await read(path)).content.replace('9090', '6666'));
  await press('Accept');
  await page.getByRole('alert').waitFor();
  expect((await read('repos/shop/setup')).rev).toBe(1);

  await page.unroute('**/api/v1/changes?*');
  await sees('changed this proposal after you opened it');
  expect(await page.locator('ins').textContent()).toBe('Listen on 9090.');
  expect(await page.getByRole('button', { name: 'Accept' }).count()).toBe(0);
  await press('Show revision 2');
  await sees('Listen on 6666.');

  await write('repos/shop/setup', 'Listen on 7070.\n');
  await sees('has changed since revision 1');
  expect(await page.getByRole('button', { name: 'Accept' }).isDisabled()).toBe(true);
});

test('cards hide their answers, and are rated one after another by keyboard', async () => {
  const { page, api, add, sees } = await openMemory();
  await add('concept', 'What is idempotence?', { content: 'Twice is as *once*.' });
  await add('concept', 'What is a fence?', { content: 'A rising token.' });
  await page.goto('/memory/reviews?repo=shop');
  await sees('2 cards due');
  const show = page.getByRole('button', { name: 'Show the answer' });
  await show.press('4');
  expect(await page.locator('main').textContent()).not.toContain('Twice');
  await show.press('Enter');
  await sees('Twice is as once.');
  const sent = page.waitForRequest((request) => request.method() === 'POST');
  await page.keyboard.press('4');
  expect((await sent).postDataJSON().rating).toBe(4);
  await sees('What is a fence?');
  await page.keyboard.press('Enter');
  await sees('A rising token.');
  await page.keyboard.press('3');
  await sees('Nothing is due');
  expect((await api('GET /reviews?repo=shop')).body.items).toEqual([]);
});

test.each([
  ['reader', /^(Add a task|Start|Finish|Pause|Cancel|Accept$|Reject$|Good)/],
  ['agent', /^(Accept|Reject)$/],
])('a token of the role %s is not offered what it may not do', async (role, name) => {
  const site = await openMemory({}, { args: ['--public-url', 'http://localhost'] });
  const { page, api, press, sees } = site;
  const { path } = await fill(site);
  await page.goto('/');
  const { token } = (await api('POST /tokens', { name: 'visitor', role })).body;
  await page.getByLabel('Access token').fill(token);
  await press('Sign in');
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  for (const [url, ready] of [
    ['tasks?repo=shop', () => sees('Refunds')],
    [`inbox?repo=shop&proposal=${path}`, () => sees('Only an editor can accept it')],
    ['reviews?repo=shop', () => press('Show the answer')],
  ]) {
    await page.goto(`/memory/${url}`);
    await ready();
    expect(await page.getByRole('button', { name }).count()).toBe(0);
  }
});

test.each([
  ['in the light theme', { colorScheme: 'light' }],
  ['in the dark theme', { colorScheme: 'dark' }],
  ['on a phone', PHONE],
])('every memory screen passes axe and fits the window %s', async (_name, options) => {
  const site = await openMemory({ 'repos/shop/tasks/odd': '---\nstatus: x\n---\n' }, options);
  const { path } = await fill(site);
  const faults = [];
  for (const [url, ready, button] of [
    ['?repo=shop', 'Needs attention'],
    ['?repo=personal', 'Nothing is under way'],
    ['/tasks?repo=shop', 'Priority 1'],
    ['/tasks?repo=shop', 'Assignee', 'Add a task'],
    ['/decisions?repo=shop', 'Replaces'],
    ['/inbox?repo=shop', 'Move the port'],
    [`/inbox?repo=shop&proposal=${path}`, 'has changed.'],
    ['/inbox?repo=shop&proposal=gone', 'could not be loaded'],
    ['/reviews?repo=shop', 'Twice is as once', 'Show the answer'],
  ]) {
    await site.page.goto(`/memory${url}`);
    if (button) await site.press(button);
    await site.sees(ready);
    faults.push(...(await accessibilityFaults(site.page)).map((fault) => `${url} ${fault}`));
    if (await site.page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      faults.push(`${url} scrolls sideways`);
  }
  expect(faults).toEqual([]);
});
