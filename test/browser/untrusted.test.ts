import { expect, test } from 'vitest';
import { eventually, openSite } from './site.ts';

const HOSTILE = `---
link: "javascript:document.title='ran'"
---
<script>document.title = 'ran'</script>

<img src="x" onerror="document.title = 'ran'" srcset="https://images.invalid/set.png">
<a href="javascript:document.title='ran'">raw</a> [markdown](javascript:document.title='ran')
<a href=" JaVa&#10;Script:document.title='ran'">disguised</a> [[x" onclick="alert(1)]]
<iframe src="https://images.invalid/frame"></iframe><video poster="https://images.invalid/poster"></video>
<svg><image href="https://images.invalid/svg.png"/></svg><input type="image" src="https://images.invalid/input.png">
<form action="/api/v1/pages"><input name="token"><button>Sign in</button></form>
<div class="overlay" id="main"><img src="/api/v1/pages"><table background="https://images.invalid/t"></table></div>
<meta http-equiv="refresh" content="0;url=https://images.invalid/"><link rel="stylesheet" href="https://images.invalid/a.css">

<details><summary>Harmless</summary><kbd>Esc</kbd></details>
`;

test('markup in a page cannot run, fetch, submit or imitate the site', async () => {
  // With the policy off, so that this is the sanitiser's doing alone.
  const { page, sees } = await openSite({ a: HOSTILE }, { bypassCSP: true });
  const response = await page.goto('/p/a');
  await sees('Harmless');
  const prose = page.locator('.prose');
  expect(
    await prose
      .locator(
        'script, img, iframe, video, svg, form, input, button, meta, link, .overlay, #main, [background], [onclick]',
      )
      .count(),
  ).toBe(0);
  const schemes = await page
    .locator('a[href]')
    .evaluateAll((links) => links.map((link) => link.protocol));
  expect(new Set(schemes)).toEqual(new Set(['http:']));
  expect(await prose.locator('details kbd').textContent()).toBe('Esc');
  expect(await page.title()).toBe('a · wiki');
  expect(response.headers()['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self';/,
  );
  expect(response.headers()['content-security-policy']).not.toContain('unsafe');
});

test('a remote image is fetched only on a click', async () => {
  const { page, faults, press, sees } = await openSite({
    a: '[![A chart](https://images.invalid/chart.png)](b)',
  });
  await page.goto('/p/a');
  await sees('load from images.invalid');
  expect(faults).toEqual([]);
  await press('A chart · load from images.invalid');
  await eventually(() => page.getByAltText('A chart').evaluate((image) => image.naturalWidth)).toBe(
    9,
  );
  expect(faults.splice(0)).toEqual(['https://images.invalid/chart.png']);
});

test('a diagram cannot fetch an image', async () => {
  const { page, faults } = await openSite({
    a: '```mermaid\nflowchart LR\n  A["<img src=\'https://images.invalid/a.png\'>"] --> B\n```',
  });
  await page.goto('/p/a');
  await page.locator('.diagram').waitFor();
  // Only the policy's refusals, and no request.
  expect(faults.splice(0).filter((fault) => !fault.includes('Content Security Policy'))).toEqual(
    [],
  );
});
