import { expect, test } from 'vitest';
import { accessibilityFaults, eventually, openSite } from './site.ts';

const PAGES = {
  'teams/red/plan': 'The red plan. [[teams/blue/plan]]',
  'teams/blue/plan': 'The blue plan.',
};

async function signedIn(holder, url) {
  const site = await openSite(PAGES, { args: ['--public-url', 'http://localhost'] });
  const { token } = (await site.api('POST /tokens', holder)).body;
  const signIn = async (text = token) => {
    await site.page.getByLabel('Access token').fill(text);
    await site.press('Sign in');
  };
  await site.page.goto(url);
  await signIn();
  await site.page.getByRole('button', { name: 'Sign out' }).waitFor();
  return { ...site, signIn };
}

test('an editor signs in, writes under the name of the token, and signs out', async () => {
  const { page, read, signIn, sees, press } = await signedIn(
    { name: 'writer', role: 'editor' },
    '/edit/teams/red/plan',
  );
  expect(await page.evaluate('document.cookie + JSON.stringify(localStorage)')).toBe('{}');
  await page.getByRole('textbox', { name: 'Markdown' }).fill('A better plan.');
  expect(await page.getByLabel('Your name').count()).toBe(0);
  await press('Save');
  await sees('Saved');
  expect(await read('teams/red/plan')).toMatchObject({ author: 'writer', via: 'web' });
  await press('Sign out');
  await signIn('not-a-token');
  await sees('This token is unknown');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a reader is offered no way to write', async () => {
  const { page, api, write, sees } = await signedIn({ name: 'visitor', role: 'reader' }, '/');
  await write('teams/red/plan', 'Changed.');
  await api('DELETE /pages/teams/blue/plan');
  for (const [url, text] of [
    ['/edit/teams/red/plan', 'Changed.'],
    ['/p/teams/red/plan?rev=1', 'This is revision 1'],
    ['/history/teams/red/plan', 'Current'],
    ['/diff/teams/red/plan', 'Revision 2'],
    ['/p/teams', '1 page'],
    ['/p/nothing', 'does not exist'],
    ['/deleted', 'deleted by'],
  ]) {
    await page.goto(url);
    await (url.startsWith('/diff')
      ? page.getByRole('option', { name: text }).first().waitFor({ state: 'attached' })
      : sees(text));
    const name = /^(Edit$|Delete$|Move|Restore|New page|Create this|Write a page)/;
    expect(
      await page.getByRole('button', { name }).or(page.getByRole('link', { name })).count(),
    ).toBe(0);
  }
});

test('a token limited to a subtree finds its way down to it, and sees nothing else', async () => {
  const { page, sees, follow } = await signedIn(
    { name: 'red', role: 'editor', prefix: 'teams/red' },
    '/',
  );
  for (const name of [/^teams 1 page/, /^red 1 page/, /^plan$/])
    await page.getByRole('main').getByRole('link', { name }).last().click();
  await sees('The red plan.');
  await eventually(() => page.getByRole('treeitem').allTextContents()).toEqual([
    'teams1',
    'red1',
    'plan',
  ]);
  await follow('teams/blue/plan');
  await page.getByRole('alert').waitFor();
  expect(await page.getByText('The blue plan').count()).toBe(0);
});

test('a revoked token leads back to the form, and the draft waits for its owner', async () => {
  const holder = { name: 'writer', role: 'editor' };
  const { page, api, signIn, sees } = await signedIn(holder, '/edit/teams/red/plan');
  await page.getByRole('textbox', { name: 'Markdown' }).fill('Unsaved thought.');
  await sees('Draft kept');
  expect((await api('DELETE /tokens', { name: 'writer' })).status).toBe(200);
  await signIn((await api('POST /tokens', holder)).body.token);
  await sees('Unsaved thought.');
});
