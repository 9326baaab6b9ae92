import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryRepository } from '../../packages/code/src/testing/repository.ts';
import { wiki } from '../harness.ts';
import { accessibilityFaults, eventually, openSite, PHONE } from './site.ts';

const rounding = (method) => `/** Rounds to whole cents. */
export function toCents(amount: number): number {
  return Math.${method}(amount * 100);
}
`;

const FILES = {
  'README.md': `# Shop

Sells things. See [the guide](docs/guide.md#last), [a lost file](lost.txt) and [[a page]].

<img src="https://example.invalid/badge.svg" onerror="throw 1"><script>throw 2</script>
`,
  'docs/guide.md': `# Guide\n\n${'A sentence that takes up room.\n\n'.repeat(900)}## Last\n\nThe very end.\n`,
  'src/money/cents.ts': rounding('round'),
  'src/cart/total.ts': `import { toCents } from '../money/cents.ts';

export const total = (prices: number[]) => prices.map(toCents).reduce((a, b) => a + b, 0);
`,
};

/** A site with a registered checkout named shop, and a decision anchored to its code. */
async function openCode(options = {}) {
  const site = await openSite({}, options);
  const checkout = temporaryRepository(FILES);
  checkout.git('remote', 'add', 'origin', 'https://example.invalid/acme/shop.git');
  expect(await wiki(['repo', 'add', checkout.root, '--data', site.data])).toMatchObject({
    status: 0,
  });
  const { body } = await site.api('POST /decisions', {
    repo: 'shop',
    title: 'Round half up',
    decision: 'Amounts round to the nearest cent.',
    rationale: 'The tax office does.',
    anchors: ['src/money/cents.ts#toCents', 'src/cart/total.ts'],
  });
  const panel = site.page.getByRole('group').filter({ hasText: 'Anchored code' });
  return {
    ...site,
    checkout,
    panel,
    note: body.path,
    states: () => eventually(async () => (await panel.locator('.badge').allTextContents()).sort()),
    ask: async (question) => {
      await site.page.getByLabel(/^Ask about/).fill(question);
      await site.page.keyboard.press('Enter');
    },
  };
}

test('a repository is browsed from its overview to a module, a note and the diagram', async () => {
  const { page, follow, sees } = await openCode();
  await page.goto('/code');
  await sees('Main modules');
  expect(page.url()).toMatch(/repo=shop$/);
  await page.getByRole('article').getByRole('link', { name: 'src/money/', exact: true }).click();
  await page.reload();
  await sees('Rounds to whole cents.');
  await follow('repos/shop/decisions/round-half-up@1');
  await sees('The tax office does.');
  await page.goBack();
  await follow('Import diagram');
  const diagram = page.getByRole('img', { name: /^Diagram: flowchart/ });
  expect(decodeURIComponent(await diagram.getAttribute('src'))).toContain('src/cart/');
  await eventually(() => diagram.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await diagram.click();
  await page.getByRole('button', { name: /^Diagram/, pressed: true }).waitFor();
});

test("a document's links stay in its repository, and a long one is shown whole", async () => {
  // With the policy off, so that only the sanitiser keeps the README's scripts from running.
  const { page, follow, sees } = await openCode({ bypassCSP: true });
  await page.goto('/code?repo=shop&section=README.md');
  await sees('load from example.invalid');
  expect(await page.locator('article a:not([href])').allTextContents()).toEqual([
    'a lost file',
    'a page',
  ]);
  await follow('the guide');
  await sees('The very end.');
  expect(await page.getByText('A sentence that takes up room.').count()).toBe(900);
  await eventually(() => page.evaluate('scrollY')).toBeGreaterThan(10_000);
});

test('a question is answered with cited code, and only ever locally', async () => {
  const { page, ask, follow, sees } = await openCode();
  const sources = new Set();
  page.on('request', (request) => {
    const { searchParams } = new URL(request.url());
    const sent = request.postDataJSON() ?? Object.fromEntries(searchParams);
    if (sent.repo_url) sources.add(sent.source);
  });
  await page.goto('/code?repo=shop');
  await ask('Where is toCents defined?');
  await page.reload();
  await follow('src/money/cents.ts:2');
  await sees('Symbols');
  await ask('zeppelin');
  await sees('No tracked file has those words');
  await page.goto('/code?repo=acme/unknown&q=secret+plans');
  await sees('No checkout here has that remote');
  expect([...sources]).toEqual(['local']);
});

test('the site says when there is no repository, no checkout or no such section', async () => {
  const empty = await openSite();
  await empty.page.goto('/code');
  await empty.sees('No repository is registered');

  const { page, checkout, sees } = await openCode();
  await page.goto('/code?repo=shop&section=zeppelin');
  await sees('There is no section zeppelin');
  rmSync(join(checkout.root, '.git'), { recursive: true });
  await page.goto('/code?repo=shop');
  await sees('There is no code to read for shop');
});

test('changed code is shown as a diff, and confirmed only as it was seen', async () => {
  const { page, checkout, note, panel, states, read, press, sees } = await openCode();
  await page.goto(`/p/${note}`);
  await states().toEqual(['fresh', 'fresh']);
  expect(await panel.getByRole('button').count()).toBe(0);

  checkout.write({ 'src/money/cents.ts': rounding('floor') });
  await page.reload();
  await states().toEqual(['changed', 'fresh']);
  await sees('may be stale');
  expect(await panel.locator('del').textContent()).toContain('Math.round');
  expect(await panel.locator('ins').textContent()).toContain('Math.floor');

  checkout.write({ 'src/money/cents.ts': rounding('ceil') });
  await press('Still true');
  await sees('The code has changed again');
  expect((await read(note)).rev).toBe(1);
  expect(await panel.locator('ins').textContent()).toContain('Math.ceil');

  await press('Still true');
  await states().toEqual(['fresh', 'fresh']);
  await page.getByText('may be stale').waitFor({ state: 'detached' });
  expect(await read(note)).toMatchObject({ rev: 2, via: 'web' });
});

test('moved code is followed by confirming, and missing code cannot be confirmed', async () => {
  const { page, checkout, note, panel, states, read, press, sees } = await openCode();
  checkout.git('mv', 'src/cart/total.ts', 'src/cart/sum.ts');
  checkout.commit('Rename');
  await page.goto(`/p/${note}`);
  await sees('now src/cart/sum.ts');
  await press('Still true');
  await states().toEqual(['fresh', 'fresh']);
  expect((await read(note)).fields.anchors).toContain('src/cart/sum.ts');

  checkout.git('rm', 'src/cart/sum.ts');
  await page.reload();
  await states().toEqual(['fresh', 'missing']);
  await sees('Repoint or remove');
  expect(await panel.getByRole('button').count()).toBe(0);
});

test('a reader sees the drift, and cannot confirm it', async () => {
  const { page, api, checkout, note, panel, states, press } = await openCode({
    args: ['--public-url', 'http://localhost'],
  });
  checkout.write({ 'src/money/cents.ts': rounding('floor') });
  await page.goto(`/p/${note}`);
  const { token } = (await api('POST /tokens', { name: 'visitor', role: 'reader' })).body;
  await page.getByLabel('Access token').fill(token);
  await press('Sign in');
  await states().toEqual(['changed', 'fresh']);
  expect(await panel.getByRole('button').count()).toBe(0);
});

test.each([
  ['in the light theme', { colorScheme: 'light' }],
  ['in the dark theme', { colorScheme: 'dark' }],
  ['on a phone', PHONE],
])('every code screen passes axe and fits the window %s', async (_name, options) => {
  const { page, checkout, note, sees } = await openCode(options);
  checkout.write({ 'src/money/cents.ts': rounding('floor') });
  const faults = [];
  for (const [url, ready] of [
    ['/code?repo=shop', 'Main modules'],
    ['/code?repo=shop&section=Import+diagram', 'An arrow points'],
    ['/code?repo=shop&q=whole+cents', 'Evidence'],
    ['/code?repo=shop&q=zeppelin', 'No tracked file'],
    [`/p/${note}`, 'Still true'],
  ]) {
    await page.goto(url);
    await sees(ready);
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${url} ${fault}`));
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      faults.push(`${url} scrolls sideways`);
  }
  expect(faults).toEqual([]);
});
