import axe from 'axe-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../bench/src/chromium.ts';
import { rest, serve, temporaryFolder } from '../harness.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

export const PHONE = { viewport: { width: 320, height: 740 } };

/**
 * The built site on a fresh wiki, in a fresh browser profile. The test fails if the site throws,
 * breaks its own content security policy or asks for anything outside, unless it takes those from
 * `faults`. No request leaves the machine: every other origin is answered with an image.
 */
export async function openSite(pages = {}, { args = [], ...options } = {}) {
  const data = temporaryFolder();
  const server = await serve(data, args);
  const api = rest(server.url, server.token);
  for (const [path, content] of Object.entries(pages)) {
    expect((await api('POST /pages', { path, content, author: 'agent-a' })).status).toBe(201);
  }
  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 1360, height: 860 },
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  await context.route(
    (url) => url.origin !== server.url,
    (route) => {
      faults.push(route.request().url());
      return route.fulfill({
        contentType: 'image/svg+xml',
        body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      });
    },
  );
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const read = async (path) => (await api(`GET /revision?${new URLSearchParams({ path })}`)).body;
  return {
    page,
    server,
    data,
    api,
    faults,
    read,
    /** Saves as another writer would, over whatever is there. */
    write: async (path, content, more = {}) => {
      const { status } = await api(`PUT /pages/${path}`, {
        content,
        base_rev: (await read(path)).rev,
        author: 'agent-b',
        ...more,
      });
      expect(status).toBe(200);
    },
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    press: (name) => page.getByRole('button', { name, exact: true }).last().click(),
    follow: (name) =>
      page.getByRole('main').getByRole('link', { name, exact: true }).first().click(),
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ iframes: false, preload: false })');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}
