import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { eventually, openSite } from './site.ts';

const GUIDE = `---
status: active
tags: [storage]
---
# The guide

See [[Setup#Second step|the setup]], [it again](setup.md), [[Nowhere]] and a note[^1]. &copy; &lt;b&gt;

| a | b |
|---|--:|
| 1 | 2 |

- [x] done

## Code

\`\`\`rust,ignore
fn main() {}
\`\`\`

## Picture

\`\`\`mermaid
flowchart LR
  A[one<br>two] --> B
\`\`\`

\`\`\`mermaid
no such diagram
\`\`\`

[^1]: The footnote.
`;
const SETUP = `# Setup\n\n## First step\n\n${'Words of a long paragraph.\n\n'.repeat(5000)}## Second step\n\nEnd.\n`;

test('a page shows its properties, GFM, code, diagrams and links', async () => {
  const { page, sees, follow } = await openSite({ 'docs/guide': GUIDE, 'docs/setup': SETUP });
  await page.goto('/p/docs/guide');
  await sees('© <b>');
  expect(await page.getByRole('heading', { name: 'The guide' }).count()).toBe(1);
  expect(await page.locator('.properties dd').allTextContents()).toEqual(['active', 'storage']);
  expect(await page.getByRole('cell', { name: '2' }).getAttribute('align')).toBe('right');
  expect(await page.getByRole('checkbox').isChecked()).toBe(true);
  expect(await page.locator('.footnotes').textContent()).toContain('The footnote.');
  expect(await page.locator('.hljs-keyword').textContent()).toBe('fn');
  await eventually(() =>
    page.locator('.diagram img').evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0);
  await sees('This diagram could not be drawn');
  await eventually(() => page.locator('a.missing').allTextContents()).toEqual(['Nowhere']);

  await follow('the setup');
  await page.waitForURL('/p/docs/setup#second-step');
  const heading = page.getByRole('heading', { name: 'Second step' });
  const isOnScreen = async () => Math.abs((await heading.boundingBox()).y - 450) < 400;
  await eventually(isOnScreen).toBe(true);
  await page.reload();
  await eventually(isOnScreen).toBe(true);
  await page.getByRole('navigation', { name: 'On this page' }).getByText('First step').click();
  await eventually(() => page.evaluate('scrollY')).toBeLessThan(500);
  await page.locator('.related', { hasText: 'Linked from' }).getByText('The guide').click();
  await follow('Nowhere');
  await sees('This page does not exist yet');
});

test.each(['search', 'assets/why? #1/100% sure', '%3F', 'a\\b/設計 & more+@2'])(
  'the URLs of the page %j survive a reload',
  async (path) => {
    const { page, sees, follow } = await openSite({ [path]: 'The body.' });
    await page.goto('/changes');
    await follow(path.split('/').at(-1));
    for (const view of ['Read', 'History', 'Created', 'Blame', 'Edit']) {
      await follow(view);
      await page.reload();
      await sees(view === 'History' ? 'Every revision' : 'The body.');
    }
  },
);

test('a folder lists its children, and the tree is steered by keyboard alone', async () => {
  const { page, api, sees } = await openSite({ 'docs/a': 'First.', top: 'Top.' });
  const operations = Array.from({ length: 600 }, (_, n) => ({
    op: 'create',
    path: `wide/p${1000 + n}`,
    content: `Page ${n}.`,
  }));
  await api('POST /batch', { operations });
  await api('POST /batch', {
    operations: operations.map((step) => ({
      ...step,
      path: `${step.path}b`,
      content: `${step.content} Again.`,
    })),
  });
  await page.goto('/p/docs');
  await page.getByRole('main').getByRole('link', { name: 'a', exact: true }).waitFor();
  await page.getByRole('treeitem', { name: 'docs' }).focus();
  for (const key of ['End', 'ArrowRight']) await page.keyboard.press(key);
  await page.locator('[aria-setsize="1200"]').first().waitFor();
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  await sees('Page 599. Again.');
  expect(await page.getByRole('treeitem').count()).toBeLessThan(100);
});

test('path@rev is copied by a click, and opens that revision from the palette', async () => {
  const { page, write, sees, press } = await openSite(
    { a: 'Old text.' },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );
  await page.goto('/p/a');
  await press('Copy a@1');
  await sees('Copied a@1');
  await write('a', 'New text.');
  await sees('New text.');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill(await page.evaluate('navigator.clipboard.readText()'));
  await page.keyboard.press('Enter');
  await page.waitForURL('/p/a?rev=1');
  await sees('Old text.');
});

test('the palette finds pages as one types, and the search page keeps its filters in the URL', async () => {
  const { page, write, sees } = await openSite({
    'docs/db':
      '---\ntags: [storage]\nstatus: active\n---\n# Database\n\nWe chose SQLite for storage.',
    'notes/db': '# Notes\n\nSQLite is small.',
  });
  await write('notes/db', '# Notes\n\nSQLite is tiny.');
  await page.goto('/');
  await sees('Latest changes');
  await page.keyboard.press('/');
  await page.getByRole('combobox').pressSequentially('datab');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/p\/docs\/db/);

  const paths = async () =>
    (await page.locator('.hits > li > small').allTextContents())
      .map((text) => text.split(' ')[0])
      .sort();
  for (const [label, value, expected] of [
    ['Under', 'notes', ['notes/db']],
    ['Created by', 'agent-b', []],
    ['Edited by', 'agent-b', ['notes/db']],
    ['Changed since', '2999-01-01', []],
    ['Changed until', '2001-01-01', []],
    ['Tags', 'storage', ['docs/db']],
    ['Properties', 'status=active', ['docs/db']],
  ]) {
    await page.goto('/search?q=sqlite');
    await eventually(paths).toEqual(['docs/db', 'notes/db']);
    await page.getByLabel(label).fill(value);
    await page.reload();
    await sees(expected[0] ?? 'No page matches');
    expect(await paths()).toEqual(expected);
  }
});

test('an empty wiki shows how to begin, until the first page comes', async () => {
  const { page, server, api, sees } = await openSite();
  await page.goto('/');
  await sees(`claude mcp add --transport http wiki ${server.url}/mcp`);
  await sees('wiki import');
  await api('POST /pages', { path: 'first', content: '# The first page' });
  await sees('The first page');
});

test.each(['/', '/p/a'])(
  'the first load of %s has at most 150 KB of gzipped script',
  async (url) => {
    const { page, sees } = await openSite({
      a: '---\nstatus: active\n---\n# Title\n\nText &amp; a [[link]].',
    });
    const scripts = new Set();
    page
      .context()
      .on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await page.goto(url);
    await sees(url === '/' ? 'Latest changes' : 'Text & a link');
    let bytes = 0;
    for (const script of scripts)
      bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
    expect([...scripts].some((script) => script.includes('worker'))).toBe(url !== '/');
    expect(bytes).toBeLessThanOrEqual(150_000);
  },
);

test('a superseded decision says so, on its page and among the results', async () => {
  const { page, api } = await openSite();
  const decide = async (title, more = {}) =>
    (
      await api('POST /decisions', {
        repo: 'personal',
        title,
        decision: title,
        rationale: 'Speed.',
        ...more,
      })
    ).body;
  const { path } = await decide('Queue in Redis');
  await decide('Queue in SQLite', { supersedes: path });
  for (const url of [`/p/${path}`, '/search?q=redis']) {
    await page.goto(url);
    await page.locator('.callout', { hasText: /superseded/i }).waitFor();
  }
});
