import { expect, test } from 'vitest';
import { eventually, openSite } from './site.ts';

const LINES = 'one\n\ntwo\n\nthree\n';

async function typeAtStart(page, text) {
  await page.getByRole('textbox', { name: 'Markdown' }).press('Control+Home');
  await page.keyboard.type(text);
}

test('a new page is written with link completion and a preview, under a remembered name', async () => {
  const { page, read, press } = await openSite({
    'docs/storage engine': '# Storage\n\n## Limits\n',
  });
  await page.goto('/new?path=docs/');
  await page.getByLabel('Path').fill('docs/plan');
  await typeAtStart(page, '**See** [[stor');
  await page.getByRole('option', { name: 'Storage' }).click();
  await page.keyboard.type(' [x](stor');
  await page.getByRole('option', { name: 'Storage' }).click();
  await page.keyboard.type(' [[Storage#Li');
  await page.getByRole('option', { name: 'Limits' }).click();
  expect(await page.getByRole('region', { name: 'Preview' }).locator('strong').textContent()).toBe(
    'See',
  );
  await page.getByLabel('Comment').fill('Start the plan');
  await page.getByLabel('Your name').fill('writer');
  await press('Save');
  await page.waitForURL('/p/docs/plan');
  expect(await read('docs/plan')).toMatchObject({
    content: '**See** [[docs/storage engine]] [x](/docs/storage%20engine) [[Storage#Limits]]',
    author: 'writer',
    comment: 'Start the plan',
    via: 'web',
  });
  await page.goto('/edit/docs/plan');
  expect(await page.getByLabel('Your name').inputValue()).toBe('writer');
});

test('a draft survives a failed save and a reload, and the page keeps its BOM and line ends', async () => {
  const { page, read, sees, press, follow } = await openSite({ a: '\uFEFFone\r\ntwo\r\n' });
  await page.goto('/edit/a');
  await typeAtStart(page, 'zero\n');
  await page.getByLabel('Comment').fill('Count from zero');
  await page.route('**/api/v1/pages/a', (route) => route.abort(), { times: 1 });
  await press('Save');
  await sees('cannot be reached');
  await page.reload();
  await sees('Your unsaved draft was restored');
  await page.keyboard.press('Control+s');
  await page.waitForURL('/p/a');
  expect(await read('a')).toMatchObject({
    content: '\uFEFFzero\r\none\r\ntwo\r\n',
    comment: 'Count from zero',
  });
  await follow('Edit');
  await page.getByRole('button', { name: 'Cancel' }).waitFor();
  expect(await page.getByText('draft was restored').count()).toBe(0);
});

test("saving in one tab keeps another tab's draft of the same page", async () => {
  const { page, read, sees, press } = await openSite({ a: LINES });
  await page.goto('/edit/a');
  await page.getByRole('button', { name: 'Cancel' }).waitFor();
  const other = await page.context().newPage();
  await other.goto('/edit/a');
  await other.getByRole('textbox', { name: 'Markdown' }).press('Control+End');
  await other.keyboard.type('four');
  await other.getByText('Draft kept').waitFor();
  await other.close();

  await typeAtStart(page, 'my ');
  await press('Save');
  await page.waitForURL('/p/a');
  await page.goto('/edit/a');
  await sees('Your unsaved draft was restored');
  await press('Save');
  await sees('Saved a@3, merged');
  expect((await read('a')).content).toBe(`my ${LINES}four`);
});

test('a change saved meanwhile elsewhere in the page is merged', async () => {
  const { page, read, write, sees, press } = await openSite({ a: LINES });
  await page.goto('/edit/a');
  await typeAtStart(page, 'my ');
  await write('a', LINES.replace('three', 'their three'));
  await press('Save');
  await sees('Saved a@3, merged');
  expect((await read('a')).content).toBe('my one\n\ntwo\n\ntheir three\n');
});

test('an overlapping change shows both sides, and their other changes are kept', async () => {
  const { page, read, write, sees, press } = await openSite({ a: LINES });
  await page.goto('/edit/a');
  await typeAtStart(page, 'my ');
  await write('a', 'their one\n\ntwo\n\ntheir three\n');
  await press('Save');
  await sees('Someone saved first');
  expect(await page.locator('.overlap pre').allTextContents()).toEqual(['their one\n', 'my one\n']);
  await page.getByLabel('Keep mine').check();
  await press('Merge and review');
  await press('Save');
  await page.waitForURL('/p/a');
  expect((await read('a')).content).toBe('my one\n\ntwo\n\ntheir three\n');
});

test('an edit follows a page that was moved meanwhile, and revives one that was deleted', async () => {
  const { page, api, read, press } = await openSite({ a: LINES });
  await page.goto('/edit/a');
  await typeAtStart(page, 'my ');
  await api('POST /move', { from: 'a', to: 'b' });
  await press('Save');
  await press('Merge and review');
  await api('DELETE /pages/b');
  await press('Save');
  await press('Create it again with this text');
  await page.waitForURL('/p/b');
  expect((await read('b')).content).toBe(`my ${LINES}`);
});

test('a credential is saved only when the person insists', async () => {
  const { page, read, press } = await openSite({ a: LINES });
  const token = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
  await page.goto('/edit/a');
  await typeAtStart(page, `${token} `);
  await press('Save');
  await page.getByRole('alert').waitFor();
  expect((await read('a')).rev).toBe(1);
  await press('Save it anyway');
  await page.waitForURL('/p/a');
  expect((await read('a')).content).toContain(token);
});

test('a move shows the links that it will change before it changes them', async () => {
  const { page, read, sees, press } = await openSite({ 'docs/a': 'Moving.', b: '[x](docs/a.md)' });
  await page.goto('/p/docs/a');
  await press('Move or rename');
  await page.getByLabel('New path').fill('b');
  await page.getByRole('alert').waitFor();
  await page.getByLabel('New path').fill('guides/a');
  await eventually(() => page.locator('.relinks :is(del, ins)').allTextContents()).toEqual([
    'docs/a.md',
    'guides/a.md',
  ]);
  expect((await read('b')).rev).toBe(1);
  await press('Move');
  await page.waitForURL('/p/guides/a');
  expect((await read('b')).content).toBe('[x](guides/a.md)');
  await page.goto('/p/docs/a');
  await page.waitForURL('/p/guides/a');
  await sees('Moving.');
});

test('a deleted page is listed, and can be brought back', async () => {
  const { page, read, sees, press } = await openSite({ a: 'Precious.' });
  await page.goto('/p/a');
  await press('Delete');
  await sees('Delete this page?');
  await press('Delete');
  await sees('This page was deleted');
  await page.getByRole('link', { name: 'Deleted pages' }).click();
  await sees('deleted by');
  await press('Restore');
  await sees('Restore revision 1?');
  await press('Restore');
  await sees('Precious.');
  expect(await read('a')).toMatchObject({ rev: 2, current_rev: 2 });
});
