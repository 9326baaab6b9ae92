import { expect, test } from 'vitest';
import { overStdio } from '../harness.ts';
import { eventually, openSite, PHONE } from './site.ts';

const page30 = (last) =>
  `${Array.from({ length: 29 }, (_, n) => `line ${n + 1}\n`).join('')}${last}\n`;

test('the feed shows a write by a stdio process as it happens, and filters by author and subtree', async () => {
  const { page, data, sees, press } = await openSite({ 'docs/a': 'A' });
  await page.goto('/changes');
  await sees('docs/a@1');
  const agent = await overStdio(['--data', data]);
  await agent.call('wiki_create_page', { path: 'notes/b', content: 'Learnt today.' });
  const rows = () => page.locator('.change').allTextContents();
  await eventually(rows).toEqual([
    expect.stringMatching(/test-agent created.*MCP stdio/),
    expect.stringContaining('REST'),
  ]);
  await press('What changed in notes/b@1');
  await sees('Learnt today.');
  await page.getByLabel('Author').fill('agent-a');
  await eventually(rows).toEqual([expect.stringContaining('docs/a@1')]);
  await page.getByLabel('Under').fill('notes');
  await page.reload();
  await sees('No change matches');
});

test('any two revisions are compared in two columns, or one on a phone, down to the character', async () => {
  const { page, write, sees, press } = await openSite({ a: page30('The port is 8080.') });
  await write('a', page30('Unrelated.'));
  await write('a', page30('The port is 8081.'));
  await page.goto('/history/a');
  await page.getByLabel('Compare a@1').check();
  await page.getByLabel('Compare a@3').check();
  await press('Compare');
  await page.waitForURL('/diff/a?from=1&to=3');
  await page.reload();
  await eventually(() => page.locator('.diff mark').allTextContents()).toEqual(['0', '1']);
  const sides = () => Promise.all(['del', 'ins'].map((tag) => page.locator(tag).boundingBox()));
  const [before, after] = await sides();
  expect(after.y).toBe(before.y);
  await press('Show 26 unchanged lines');
  await sees('line 13');
  await page.setViewportSize(PHONE.viewport);
  await eventually(async () => new Set((await sides()).map(({ x }) => x)).size).toBe(1);
});

test('blame and diffs reach across a move, and a revision from before it can be restored', async () => {
  const { page, api, read, write, sees, press, follow } = await openSite({ a: 'first\nsecond\n' });
  await write('a', 'first\nchanged\n');
  await api('POST /move', { from: 'a', to: 'b' });
  await page.goto('/blame/b');
  await eventually(() => page.locator('.blame-run').allTextContents()).toEqual([
    expect.stringMatching(/agent-a.*first$/),
    expect.stringMatching(/agent-b.*changed$/),
  ]);
  await follow('History');
  await page.getByLabel('Compare a@1').check();
  await page.getByLabel(/Compare b@/).check();
  await press('Compare');
  await press('Restore revision 1');
  await sees('Restore revision 1?');
  await press('Restore');
  await page.waitForURL('/p/b');
  expect((await read('b')).content).toBe('first\nsecond\n');
});

test('a restore does not replace a revision that its author has not seen', async () => {
  const { page, read, write, sees, press } = await openSite({ a: 'one' });
  await write('a', 'two');
  await page.goto('/p/a?rev=1');
  await press('Restore');
  await sees('Restore revision 1?');
  await write('a', 'three');
  await press('Restore');
  await sees('Someone has saved revision 3 meanwhile');
  expect((await read('a')).content).toBe('three');
});

test('the site says when the server does not answer, and carries on when it does', async () => {
  const { page, sees, follow } = await openSite({ a: 'Text.' });
  await page.goto('/');
  await sees('Latest changes');
  await page.route('**/api/**', (route) => route.abort());
  await follow('a');
  await sees('This could not be loaded');
  await sees('Reconnecting');
  await page.unroute('**/api/**');
  await sees('Text.');
});
