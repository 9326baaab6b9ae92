import { restClient } from '@wiki/rest-api/client';
import type { Page } from 'playwright-core';
import { launchChromium } from './chromium.ts';

// The site's large cases in Chromium. Alone: `tsx --conditions=@wiki/source bench/src/site.ts URL`,
// against a server on a scratch data directory, since it writes 10,002 pages under site-bench/.

export interface SiteTiming {
  name: string;
  /** From the action until its result is on screen. */
  ms: number;
  /** The longest that the page could not respond, while loading and then scrolling or typing. */
  longestStallMs: number;
}

const ROOT = 'site-bench';
const LINES = 5000;

const range = (length: number) => Array.from({ length }, (_, index) => index);

const section = (n: number) =>
  `## Section ${n}\n\n${'A sentence with **weight**, some `code` and plain words to fill the line. '.repeat(24)}See [[note ${n}]].\n\n- one\n- two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n\`\`\`js\nconst total = items.length + ${n};\n\`\`\`\n\n`;

async function seed(url: string): Promise<void> {
  const api = restClient({ url });
  if ((await api.call('listPages', { prefix: `${ROOT}/changed` })).items.length > 0) return;
  for (const thousand of range(10)) {
    const pages = range(1000).map((index) => {
      const n = thousand * 1000 + index;
      const folder = n < 5000 ? 'wide' : `area-${n % 50}`;
      return {
        path: `${ROOT}/${folder}/note-${String(n).padStart(4, '0')}`,
        content: `# Note ${n}\n\nText of note ${n}.\n`,
      };
    });
    await api.call('importPages', { pages });
  }
  const content = `# Long page\n\n${range(1100).map(section).join('')}The very end.\n`;
  await api.call('createPage', { path: `${ROOT}/long`, content });
  const lines = (word: string) =>
    range(LINES)
      .map((n) => `Line ${n} of the report says that the ${word} holds.\n`)
      .join('');
  await api.call('createPage', { path: `${ROOT}/changed`, content: lines('old plan') });
  await api.call('updatePage', {
    path: `${ROOT}/changed`,
    content: lines('new plans'),
    base_rev: 1,
  });
}

const WATCH_STALLS = `globalThis.stall = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) stall = Math.max(stall, duration);
  }).observe({ type: 'longtask' });`;

/** Checked on every frame: Playwright's own waits look too seldom, and stall a large document. */
const shows = (page: Page, selector: string) =>
  page.evaluate(`new Promise((resolve, reject) => {
    const selector = ${JSON.stringify(selector)};
    const look = () => (document.querySelector(selector) ? resolve() : requestAnimationFrame(look));
    setTimeout(() => reject(new Error('Never shown: ' + selector)), 120000);
    look();
  })`);

async function scroll(page: Page, x: number): Promise<void> {
  await page.mouse.move(x, 500);
  for (const _ of range(30)) {
    await page.mouse.wheel(0, 1500);
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
}

/** Stalls under 50 ms, which browsers do not report, count as 0. */
export async function benchSite(url: string): Promise<SiteTiming[]> {
  await seed(url);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1360, height: 860 } });

    await page.addInitScript(WATCH_STALLS);
    const timings: SiteTiming[] = [];
    const time = async (
      name: string,
      act: () => Promise<unknown>,
      selector: string,
      after?: () => Promise<unknown>,
    ) => {
      await page.evaluate('globalThis.stall = 0');
      const start = performance.now();
      await act();
      await shows(page, selector);
      const ms = performance.now() - start;
      await after?.();
      timings.push({ name, ms, longestStallMs: await page.evaluate<number>('stall') });
    };
    const visit = (address: string) => () => page.goto(address, { waitUntil: 'commit' });
    const scrollAfter = (selector: string) => async () => {
      await shows(page, selector);
      await scroll(page, 800);
    };

    await time(
      'First load of a page, among 10,000',
      visit(`/p/${ROOT}/area-0/note-5000`),
      '.prose p',
    );
    await page.keyboard.press('Control+k');
    await shows(page, '[cmdk-input]');
    await time(
      'Palette result, among 10,000 pages',
      () => page.keyboard.insertText('note 4321'),
      '[cmdk-item][data-value$="note-4321"]',
    );
    await time(
      'Folder of 5,000 children',
      visit(`/p/${ROOT}/wide`),
      '.page-row',
      scrollAfter('[aria-setsize="5000"]'),
    );
    await time(
      'Last of 5,000 children revealed in the tree',
      visit(`/p/${ROOT}/wide/note-4999`),
      '[role=treeitem][aria-selected=true]',
      async () => {
        await page.evaluate("document.querySelector('.tree').scrollTo(0, 0)");
        await scroll(page, 120);
      },
    );
    await time(
      '2 MB page',
      visit(`/p/${ROOT}/long`),
      '.prose p',
      scrollAfter('.prose[aria-busy=false]'),
    );
    await time('2 MB page in the editor', visit(`/edit/${ROOT}/long`), '.cm-line', () =>
      page.keyboard.type('Twenty keys to type.', { delay: 50 }),
    );
    await time(
      'Diff of 5,000 changed lines',
      visit(`/diff/${ROOT}/changed`),
      '.diff mark',
      scrollAfter(`[data-line="${LINES}"]`),
    );
    return timings;
  } finally {
    await browser.close();
  }
}

if (process.argv[1] === import.meta.filename) {
  const [url] = process.argv.slice(2);
  if (!url) throw new Error('Give the URL of a running `wiki serve`.');
  for (const { name, ms, longestStallMs } of await benchSite(url)) {
    console.log(`${name}: ${ms.toFixed(0)} ms, longest stall ${longestStallMs.toFixed(0)} ms`);
  }
}
