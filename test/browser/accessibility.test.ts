import { expect, test } from 'vitest';
import { accessibilityFaults, openSite, PHONE } from './site.ts';

const PAGE = `---
tags: [storage]
---
# Storage

A [[missing]] link, a [[docs/other]] one, \`code\` and https://example.invalid/${'long'.repeat(30)}.

> [!WARNING]
> Careful.

## Table

| a | b |
|---|---|
| 1 | 2 |

- [ ] task

## Code

\`\`\`js
const port = 8080; // ${'wide '.repeat(40)}
\`\`\`
`;

/** Each screen, the text that shows it to be ready, and what to do on it first. */
const SCREENS = [
  ['/', 'docs/storage@2'],
  ['/p/docs/storage', 'Linked from'],
  ['/p/docs/storage?rev=1', 'Careful'],
  ['/p/docs', 'other'],
  ['/p/gone', 'was deleted'],
  ['/p/docs/storag', 'Similar paths'],
  ['/history/docs/storage', 'Current'],
  ['/diff/docs/storage', 'const port'],
  ['/blame/docs/storage', 'const port'],
  ['/new', 'Write in Markdown'],
  ['/search?q=storage', 'docs/other'],
  ['/changes', 'docs/storage@2'],
  ['/deleted', 'deleted by'],
  ['/connect', 'mcpServers'],
  ['/nothing', 'nothing at this address'],
  ['/reference', 'Response 200', ({ page }) => page.locator('summary').first().click()],
  [
    '/p/docs',
    'Recently changed',
    ({ page }) => page.getByRole('button', { name: /^Search/ }).click(),
  ],
  ['/p/docs/storage', 'This breaks the links', ({ press }) => press('Delete')],
  [
    '/p/docs/storage',
    'line 1',
    async ({ page, press }) => {
      await press('Move or rename');
      await page.getByLabel('New path').fill('elsewhere');
    },
  ],
  ['/edit/docs/storage', '[!WARNING]'],
  [
    '/edit/docs/other',
    'Someone saved first',
    async ({ page, write, press }) => {
      await page.getByRole('textbox', { name: 'Markdown' }).fill('My text.');
      await write('docs/other', 'Their text.');
      await press('Save');
    },
  ],
];

test.each([
  ['in the light theme', { colorScheme: 'light' }],
  ['in the dark theme', { colorScheme: 'dark' }],
  ['on a phone', PHONE],
])('every screen passes axe and fits the window %s', async (_name, options) => {
  const site = await openSite(
    { 'docs/storage': PAGE, 'docs/other': 'See [storage](storage.md).', gone: 'Gone.' },
    options,
  );
  await site.write('docs/storage', PAGE.replace('8080', '8081'));
  await site.api('DELETE /pages/gone');
  const faults = [];
  for (const [url, ready, act] of SCREENS) {
    await site.page.goto(url);
    await act?.(site);
    await site.sees(ready);
    const found = await accessibilityFaults(site.page);
    if (await site.page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      found.push('scrolls sideways');
    faults.push(...found.map((fault) => `${url} ${fault}`));
  }
  expect(faults).toEqual([]);
});

test('on a phone the tree is in a drawer, and the chosen theme is remembered', async () => {
  const { page, sees, press } = await openSite({ a: 'Text.' }, PHONE);
  await page.goto('/');
  await press('Open navigation');
  await press('Use the dark theme');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('treeitem').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.reload();
  await sees('Text.');
  expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe(
    'dark',
  );
});
