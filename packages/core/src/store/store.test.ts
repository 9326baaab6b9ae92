import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

// What every store and archive must do, below the wiki's rules.

const temporaryStore = async () => (await temporaryWiki()).context.store;

/** Past 32 bits. */
const TIME = 1_800_000_000_000;
/** In the order of their UTF-8 bytes, which is neither a locale's nor JavaScript's. */
const KEYS = ['a', 'a b', 'a-b', 'a/b', 'a/c', 'a0', 'ab', 'z', 'é', '\uff21', '😀'];
const AWKWARD = '\ufeffNULL "a" \'b\' \\n {c,d} $1 %s \r\n 😀 ';

const page = (key, more = {}) => ({
  ...{ key, path: key, state: 'live', movedTo: null, rev: 1, title: key, sha256: 'hash', size: 1 },
  ...{ author: 'writer', time: TIME, createdBy: 'writer', createdAt: TIME, fields: {}, ...more },
});
const revision = (key, rev, more = {}) => ({
  ...{ key, rev, path: key, parentKey: null, parentPath: null, parentRev: null, title: `r${rev}` },
  ...{ sha256: 'hash', size: 1, author: 'writer', comment: '', via: 'library', time: TIME },
  ...{ location: `${key}/r${rev}.md`, leftAt: null, purged: null, ...more },
});
const change = (key, more = {}) => ({
  ...{ kind: 'create', key, path: key, rev: 1, fromKey: null, fromPath: null, sha256: 'hash' },
  ...{ author: 'writer', comment: '', via: 'library', time: TIME, ...more },
});

async function addPage(writer, row, content = 'text') {
  const id = await writer.insertPage(row);
  await writer.setBody(id, content);
  await writer.insertRevision(revision(row.key, row.rev));
  return id;
}

const addPages = (store, rows) =>
  store.write(async (writer) => {
    const ids = [];
    for (const row of rows) ids.push(await addPage(writer, row));
    return ids;
  });

const keysOf = (rows) => rows.map((row) => row.key);
const rising = (numbers) => numbers.toSorted((a, b) => a - b);

describe('pages and revisions', () => {
  test('rows come back exactly as they were given', async () => {
    const store = await temporaryStore();
    const fields = { z: '\0\ud800', a: [1.5, null, { b: true }] };
    const row = page('a', { title: AWKWARD, author: 'NULL', fields });
    const record = revision('a', 1, {
      leftAt: TIME,
      purged: { by: 'b', reason: AWKWARD, time: TIME },
    });
    const id = await store.write(async (writer) => {
      const id = await addPage(writer, row, AWKWARD);
      await writer.updateRevision(record);
      return id;
    });
    const head = await store.read.head('a');
    expect(head).toEqual({ page: { ...row, id }, revision: record, content: AWKWARD });
    expect(Object.keys(head.page.fields)).toEqual(['z', 'a']);
    expect(await store.read.bodies([id, id + 1])).toEqual([{ id, rev: 1, content: AWKWARD }]);
    expect(await store.read.head('b')).toBeUndefined();
  });

  test('an empty body differs from none', async () => {
    const store = await temporaryStore();
    const id = await store.write((writer) => addPage(writer, page('a'), ''));
    expect((await store.read.head('a')).content).toBe('');
    await store.write((writer) => writer.setBody(id, null));
    expect((await store.read.head('a')).content).toBeNull();
  });

  test('keys sort by their bytes, and a prefix matches whole segments', async () => {
    const store = await temporaryStore();
    await addPages(
      store,
      KEYS.toReversed().map((key) => page(key)),
    );
    const find = async (query) =>
      keysOf(await store.read.findPages({ order: 'key', limit: 99, ...query }));
    expect(await find({})).toEqual(KEYS);
    expect(await find({ prefix: 'a' })).toEqual(['a', 'a/b', 'a/c']);
    expect(await find({ after: { key: 'z' }, limit: 2 })).toEqual(['é', '\uff21']);
    expect(keysOf(await store.read.scanRevisions({ key: 'ab', rev: 1 }, 99))).toEqual(
      KEYS.slice(7),
    );
  });

  test('listing and filtering agree on every condition', async () => {
    const store = await temporaryStore();
    const ids = await addPages(store, [
      page('a', { time: TIME + 1 }),
      page('b'),
      page('c'),
      page('d', { state: 'deleted' }),
    ]);
    const tag = (pageId, value) => ({ pageId, name: 'tag', value });
    await store.write((writer) =>
      writer.addFacets([tag(ids[0], 'x'), tag(ids[0], 'y'), tag(ids[1], 'y')]),
    );
    const tagged = (...lists) => ({ facets: lists.map((values) => ({ name: 'tag', values })) });
    for (const [filter, keys] of [
      [{}, 'acb'],
      [{ state: 'deleted' }, 'd'],
      [{ since: TIME + 1 }, 'a'],
      [{ until: TIME }, 'cb'],
      [tagged(['x', 'y']), 'ab'],
      [tagged(['x'], ['y']), 'a'],
      [tagged([]), ''],
    ]) {
      const found = await store.read.findPages({ ...filter, order: 'newest', limit: 9 });
      expect(keysOf(found).join('')).toBe(keys);
      expect(rising(await store.read.filterPages(ids, filter))).toEqual(
        rising(found.map(({ id }) => id)),
      );
    }
    const after = { time: TIME, id: ids[2] };
    expect(keysOf(await store.read.findPages({ order: 'newest', after, limit: 9 }))).toEqual(['b']);
  });

  test('lookups take lists of any length', async () => {
    const store = await temporaryStore();
    const [id] = await addPages(store, [page('7')]);
    const many = Array.from({ length: 70_000 }, (_, index) => index);
    expect(keysOf(await store.read.pagesByKey(many.map(String)))).toEqual(['7']);
    expect(keysOf(await store.read.pagesById(many))).toEqual(['7']);
    expect(await store.read.filterPages(many, {})).toEqual([id]);
    expect(await store.read.filterPages([], {})).toEqual([]);
    expect(await store.read.pagesByKey([])).toEqual([]);
  });

  test("a key's revisions come newest first, from any bound", async () => {
    const store = await temporaryStore();
    await store.write(async (writer) => {
      for (const rev of [1, 2, 10]) await writer.insertRevision(revision('a', rev));
    });
    const numbers = async (maxRev, limit) =>
      (await store.read.revisions('a', maxRev, limit)).map(({ rev }) => rev);
    expect(await numbers(Number.MAX_SAFE_INTEGER, 2)).toEqual([10, 2]);
    expect(await numbers(9, 9)).toEqual([2, 1]);
  });

  test('a page that is put with its id keeps it, and later ids are higher', async () => {
    const store = await temporaryStore();
    await store.write((writer) => writer.updatePage({ ...page('a'), id: 40 }));
    expect(keysOf(await store.read.pagesById([40]))).toEqual(['a']);
    expect(await addPages(store, [page('b')])).toEqual([41]);
  });

  test('the longest keys and names fit every index', async () => {
    const store = await temporaryStore();
    const [letters] = fc.sample(
      fc.array(fc.integer({ min: 0x20000, max: 0x2a6df }), { minLength: 710, maxLength: 710 }),
      { seed: 1, numRuns: 1, unbiased: true },
    );
    const parent = String.fromCodePoint(...letters.slice(0, 510));
    const author = String.fromCodePoint(...letters.slice(510));
    const key = `${parent}/a`;
    await store.write(async (writer) => {
      await addPage(writer, page(key, { state: 'deleted' }));
      await writer.addToNodes([{ key, parent, path: key, pages: 1 }]);
      await writer.addEditCounts([{ prefix: key, author, edits: 1 }]);
    });
    expect(keysOf(await store.read.children(parent, undefined, 9))).toEqual([key]);
    expect(await store.read.editCounts(key, undefined, 9)).toEqual([
      { prefix: key, author, edits: 1 },
    ]);
  });
});

describe('transactions', () => {
  test('a transaction sees its own writes, and nobody else does', async () => {
    const store = await temporaryStore();
    await store.write(async (writer) => {
      const id = await addPage(writer, page('a'));
      expect(await writer.head('b')).toBeUndefined();
      expect((await writer.head('a')).content).toBe('text');
      await writer.setBody(id, 'edited');
      expect((await writer.head('a')).content).toBe('edited');
      await writer.updatePage({ ...page('b'), id });
      expect(await writer.head('a')).toBeUndefined();
      await writer.insertPage(page('a', { state: 'moved', movedTo: id }));
      await writer.removePage(id);
      expect(keysOf(await writer.pagesByKey(['a', 'b']))).toEqual(['a']);
      expect(await store.read.pagesByKey(['a', 'b'])).toEqual([]);
    });
  });

  test('a failure undoes its own work and none of its neighbours', async () => {
    const store = await temporaryStore();
    const outcomes = await Promise.allSettled([
      addPages(store, [page('a')]),
      store.write(async (writer) => {
        await addPage(writer, page('b'));
        await writer.head('b');
        await addPage(writer, page('b2'));
        throw new Error('refused');
      }),
      addPages(store, [page('c'), page('a')]),
      addPages(store, [page('d')]),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual([
      'fulfilled',
      'rejected',
      'rejected',
      'fulfilled',
    ]);
    expect(keysOf(await store.read.findPages({ order: 'key', limit: 9 }))).toEqual(['a', 'd']);
  });

  test('writes never overlap', async () => {
    const store = await temporaryStore();
    const increment = async (writer) => {
      const [count] = await writer.entries('test', ['count']);
      await sleep(1);
      await writer.putEntries([{ space: 'test', key: 'count', value: (count?.value ?? 0) + 1 }]);
    };
    await Promise.all(Array.from({ length: 30 }, () => store.write(increment)));
    expect((await store.read.entries('test', ['count']))[0].value).toBe(30);
  });

  test('changes are numbered without gaps, and a move is found under both paths', async () => {
    const store = await temporaryStore();
    await addPages(store, [page('a'), page('b/c')]);
    expect(await store.read.lastChange()).toBe(0);
    await store.write((writer) => writer.insertChange(change('a')));
    await store
      .write((writer) => writer.insertChange(change('a')).then(() => Promise.reject(new Error())))
      .catch(() => {});
    const move = change('b/c', { kind: 'move', fromKey: 'a', fromPath: 'a', author: 'agent-a' });
    await store.write((writer) => writer.insertChange(move));
    const list = (query) => store.read.changes({ order: 'oldest', prefix: '', limit: 9, ...query });
    const numbers = async (query) => (await list(query)).map(({ seq }) => seq);
    expect(await list({ after: 1 })).toEqual([{ ...move, seq: 2, title: 'r1' }]);
    expect(await numbers({ prefix: 'a', order: 'newest' })).toEqual([2, 1]);
    expect(await numbers({ prefix: 'b' })).toEqual([2]);
    expect(await numbers({ author: 'writer' })).toEqual([1]);
    expect(await store.read.lastChange()).toBe(2);
  });
});

describe('derived tables', () => {
  test('counts add up, and nodes and words that reach zero go', async () => {
    const store = await temporaryStore();
    const node = (key, pages, path = key) => ({ key, parent: '', path, pages });
    const edit = { prefix: '', author: 'writer', edits: 1 };
    await store.write(async (writer) => {
      await writer.addToNodes([node('a', 2), node('b', 1)]);
      await writer.addToNodes([node('a', -1, 'A'), node('b', -1)]);
      await writer.addEditCounts([edit, edit, { ...edit, author: 'Writer' }]);
      await writer.addToWords(
        ['été', 'étude', 'étudiant', 'zero'].map((word) => ({ word, pages: 1 })),
      );
      await writer.addToWords([
        { word: 'zero', pages: -1 },
        { word: 'été', pages: 2 },
      ]);
    });
    expect(await store.read.children('', undefined, 9)).toEqual([node('a', 1, 'A')]);
    expect(await store.read.node('b')).toBeUndefined();
    expect(await store.read.editCounts('', 'Writer', 9)).toEqual([{ ...edit, edits: 2 }]);
    expect(await store.read.words(['été', 'zero'])).toEqual([{ word: 'été', pages: 3 }]);
    expect(await store.read.wordsStarting('ét', 4, 5)).toEqual([{ word: 'étude', pages: 1 }]);
  });

  test('a facet is kept once and removed alone', async () => {
    const store = await temporaryStore();
    const facet = (pageId, value) => ({ pageId, name: 'tag', value });
    await store.write(async (writer) => {
      await writer.addFacets([
        facet(1, 'a'),
        facet(1, 'a'),
        facet(1, 'b'),
        facet(2, 'a'),
        facet(2, 'b'),
      ]);
      await writer.removeFacets([facet(1, 'b'), facet(2, 'a')]);
    });
    expect(await store.read.facetsOf(1)).toEqual([{ name: 'tag', value: 'a' }]);
    expect(await store.read.facetsNamed('tag', ['b', 'c'])).toEqual([facet(2, 'b')]);
  });

  test('postings follow any run of replacements and removals', async () => {
    const store = await temporaryStore();
    const terms = ['a', 'a1', 'null', '合約', 'c†·é'];
    const step = fc.uniqueArray(
      fc.tuple(
        fc.constantFrom(1, 2, 447, 448, 5000),
        fc.option(fc.array(fc.constantFrom(...terms))),
      ),
      { selector: ([id]) => id },
    );
    const model = new Map();
    for (const steps of fc.sample(fc.array(step, { maxLength: 3 }), { seed: 5, numRuns: 40 })) {
      await store.write(async (writer) => {
        for (const changes of steps) {
          const rows = changes.map(([pageId, terms]) => ({
            pageId,
            terms: terms?.join(' '),
            data: Buffer.from([0, 92, 255]),
          }));
          await writer.removeSearchRows(
            rows.filter((row) => row.terms === undefined).map((row) => row.pageId),
          );
          await writer.putSearchRows(rows.filter((row) => row.terms !== undefined));
          for (const [id, terms] of changes) model.set(id, terms);
        }
      });
      const holders = (term) =>
        rising([...model.keys()].filter((id) => model.get(id)?.includes(term)));
      expect((await store.read.postings([...terms, 'a'])).map(rising)).toEqual(
        [...terms, 'a'].map(holders),
      );
      expect(await store.read.searchRows([1])).toEqual(
        model.get(1) ? [{ pageId: 1, data: Buffer.from([0, 92, 255]) }] : [],
      );
    }
    await store.write((writer) => writer.clearDerived());
    expect((await store.read.postings(terms)).flat()).toEqual([]);
    expect(await store.check()).toEqual([]);
  });
});

test('side tables keep any JSON, apart by space and in key order', async () => {
  const store = await temporaryStore();
  const values = [null, 0, false, 'text', [], { a: '\0' }];
  const rows = KEYS.map((key, index) => ({ space: 'one', key, value: values[index % 6] }));
  await store.write(async (writer) => {
    await writer.putEntries([{ ...rows[1], value: 'replaced' }, ...rows]);
    await writer.putEntries(['a', 'b'].map((key) => ({ space: 'two', key, value: 2 })));
    await writer.removeEntries('two', ['a']);
  });
  expect(await store.read.scanEntries('one', { limit: 99 })).toEqual(rows);
  const range = { startsWith: 'a/', after: 'a/b', limit: 9 };
  expect(keysOf(await store.read.scanEntries('one', range))).toEqual(['a/c']);
  expect(keysOf(await store.read.entries('two', ['a', 'b']))).toEqual(['b']);
});

test('the archive keeps files byte for byte under any location', async () => {
  const { archive } = (await temporaryWiki()).context;
  const folders = ['a', 'a/b', 'a b', 'a+b', 'a%20b', 'why%3F', "#&=;'(é)!~", '%2E', '合約/😀'];
  const files = folders.map((folder, index) => ({
    location: `${folder}/r0001.md`,
    content: index === 0 ? '' : AWKWARD + folder,
  }));
  await archive.put([{ ...files[1], content: 'replaced' }]);
  await archive.put(files);
  for (const { location, content } of files) {
    expect(await archive.get(location)).toEqual(Buffer.from(content));
  }
  await archive.remove('a/r0001.md');
  await archive.remove('a/r0001.md');
  expect(await archive.get('a/r0001.md')).toBeUndefined();
  expect(await archive.get('a/b/r0001.md')).toBeDefined();
});
