import { describe, expect, test, vi } from 'vitest';
import { openVectors } from '../meaning/vector-store.ts';
import { CREDENTIAL, modelledWiki } from './modelled-wiki.ts';
import { embeddedTexts, endpointOf, standIn } from './stand-in.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** `storage()` makes an empty place, and returns what gives one process's options for opening it. */
export function meaningSuite(storage) {
  async function setUp(timing = {}) {
    const provider = await standIn();
    const place = await storage();
    const open = async (model = 'stand-in') =>
      modelledWiki({ ...(await place()), embed: endpointOf(provider, { model }), timing });
    const first = await open();
    const { dataDir, databaseUrl } = first;
    await first.wiki.createPage({
      path: 'x/garage',
      content: '# Garage\n\nA feline.\n\n## Bay\n\nThe car stays here.\n',
    });
    await first.wiki.createPage({ path: 'y/disk', content: '# Disk\n\nWe chose SQLite.\n' });
    async function stored(read) {
      const vectors = await openVectors({ dataDir, databaseUrl });
      return read(vectors).finally(() => vectors.close());
    }
    const settled = () =>
      eventually(async () =>
        expect((await stored((vectors) => vectors.state()))?.seq).toBe(
          await first.wiki.context.read.lastChange(),
        ),
      );
    return { ...first, provider, open, stored, settled };
  }

  describe('search by meaning', () => {
    test('finds a section by other words, under the filters, once it is embedded', async () => {
      const { wiki, find, start, settled } = await setUp();
      expect(await wiki.search({ query: 'automobile' })).toMatchObject({
        items: [],
        notices: ['Searched by words alone: the pages are not embedded yet.'],
      });
      start();
      await settled();
      const found = await wiki.search({ query: 'automobile' });
      expect(found.items).toMatchObject([
        { path: 'x/garage', section: 'Bay', snippet: 'The car stays here.' },
      ]);
      expect(found.notices).toBeUndefined();
      expect(await find('automobile storage')).toHaveLength(2);
      expect(await find('automobile storage', { prefix: 'y' })).toEqual(['y/disk']);
      expect(await find('automobile storage -feline')).toEqual(['y/disk']);
    });

    test('embeds only what changed, once among processes, and never a credential', async () => {
      const { wiki, provider, start, open, settled, find } = await setUp();
      start();
      (await open()).start();
      await settled();
      provider.requests.length = 0;
      await wiki.updatePage({
        path: 'x/garage',
        edits: [{ old: 'A feline.', new: 'Retry, at some length.' }],
      });
      await wiki.movePage({ from: 'x/garage', to: 'z/garage' });
      await settled();
      await eventually(() => wiki.reindex());
      expect(embeddedTexts(provider).filter((text) => text !== 'wiki')).toEqual([
        'Garage\n\nRetry, at some length.',
      ]);
      expect((await wiki.search({ query: 'automobile' })).items).toMatchObject([
        { path: 'z/garage', snippet: 'The car stays here.' },
      ]);
      expect(await find('cat')).toEqual([]);

      await wiki.createPage({
        path: 'keys',
        content: `# Keys\n\nUse ${CREDENTIAL} here.`,
        allow_secrets: true,
      });
      await settled();
      await find(`what is ${CREDENTIAL}`);
      expect(embeddedTexts(provider).slice(-2)).toEqual([
        expect.stringMatching(/Use +here/),
        'what is [redacted]',
      ]);
    });

    test('a silent provider holds up no write and no closing, and search says so', async () => {
      const { wiki, provider, start } = await setUp({ searchMs: 50, searchRestMs: 60_000 });
      await wiki.reindex();
      provider.fault = () => 'hang';
      provider.requests.length = 0;
      start();
      await wiki.createPage({ path: 'a', content: 'one car' });
      await eventually(() => expect(provider.requests).toHaveLength(1));
      await wiki.createPage({ path: 'b', content: 'one more' });
      for (const _ of [1, 2]) {
        const { items, notices } = await wiki.search({ query: 'one' });
        expect(items).toHaveLength(2);
        expect(notices).toEqual([
          'Searched by words alone: stand-in did not answer within 0.05 s.',
        ]);
      }
      expect(embeddedTexts(provider).filter((text) => text === 'one').length).toBeLessThan(2);
      await wiki.close();
    });

    test('every process waits as long as a 429 asks, and then the work goes on', async () => {
      const { provider, start, open, settled, errors } = await setUp();
      const other = await open();
      provider.fault = () =>
        provider.requests.length === 1
          ? { status: 429, headers: { 'Retry-After': '1' } }
          : undefined;
      start();
      other.start();
      await settled();
      const [refused, next] = provider.requests;
      expect(next.time).toBeGreaterThanOrEqual(refused.time + 1000);
      expect([...errors, ...other.errors]).toEqual([expect.stringContaining('status 429')]);
    });

    test('vectors of the wrong size are not stored, until a reindex accepts the new size', async () => {
      const { wiki, provider, start, errors, find, stored } = await setUp();
      await wiki.reindex();
      const { vector } = provider;
      provider.vector = (text) => [...vector(text), 0];
      await wiki.createPage({ path: 'van', content: 'A vehicle.' });
      start();
      await eventually(() =>
        expect(errors[0]).toMatch(/6 numbers where the stored ones have 5.*wiki reindex/),
      );
      expect((await wiki.search({ query: 'car' })).notices).toEqual([
        expect.stringContaining('6 numbers'),
      ]);
      expect(await stored((vectors) => vectors.pages())).toHaveLength(2);
      await eventually(() => wiki.reindex());
      expect((await find('automobile')).sort()).toEqual(['van', 'x/garage']);
    });

    test('another model rebuilds the vectors, and a process with the old one does not undo that', async () => {
      const old = await setUp();
      old.start();
      await old.settled();
      const next = await old.open('newer');
      next.start();
      await eventually(async () => expect(await next.find('automobile')).toEqual(['x/garage']));
      await eventually(() => expect(old.errors[0]).toContain('made by newer'));
      expect((await old.wiki.search({ query: 'car' })).notices).toEqual([
        expect.stringContaining('made by newer'),
      ]);
      expect(await old.stored((vectors) => vectors.state())).toMatchObject({ model: 'newer' });
    });

    test('deleted and purged text leaves no vector, though the provider is down', async () => {
      const { wiki, provider, start, stored } = await setUp();
      await wiki.reindex();
      provider.fault = () => ({ status: 500 });
      const [car, cat] = ['car', 'cat'].map((word) => Float32Array.from(provider.vector(word)));
      const similarity = async (vector) =>
        (await stored((vectors) => vectors.nearest(vector)))[0].similarity;
      await wiki.updatePage({ path: 'x/garage', edits: [{ old: 'The car', new: 'Nothing' }] });
      expect(await similarity(car)).toBeCloseTo(1);
      await wiki.purge({ path: 'x/garage', rev: 1, reason: 'private' });
      expect(await similarity(car)).toBeCloseTo(0);
      expect(await similarity(cat)).toBeCloseTo(1);

      start();
      await wiki.deletePage({ path: 'x/garage' });
      await wiki.movePage({ from: 'y/disk', to: 'x/garage' });
      await eventually(async () =>
        expect(await stored((vectors) => vectors.pages())).toHaveLength(1),
      );
      expect(await similarity(cat)).toBeCloseTo(0);
    });

    test('a record that says what an older one does is marked, within its repository', async () => {
      const { wiki } = await setUp();
      const record = (path, text) =>
        wiki.createPage({ path, content: `---\ntype: knowledge\nstatus: active\n---\n${text}\n` });
      await record('repos/a/knowledges/one', 'Park the car outside.');
      await record('repos/a/knowledges/two', 'Leave your automobile in the street.');
      await record('repos/a/knowledges/three', 'Feed the cat.');
      await record('repos/b/knowledges/one', 'Park the car outside.');
      await wiki.reindex();
      const marked = async () =>
        (await wiki.listPages({ prefix: 'repos' })).items.flatMap(({ path, notices }) =>
          (notices ?? []).map((notice) => [path, notice]),
        );
      expect(await marked()).toEqual([
        [
          'repos/a/knowledges/two',
          "Says nearly the same as repos/a/knowledges/one@1, by stand-in's measure.",
        ],
      ]);
      await wiki.deletePage({ path: 'repos/a/knowledges/one' });
      expect(await marked()).toEqual([]);
    });
  });
}
