import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryWiki } from './testing/index.ts';

// The model is two maps: what each live path holds, and the highest number used at each path.

const path = fc.constantFrom(
  'a',
  'A',
  'b',
  'a/b',
  'a/b/b',
  'a/c',
  'b/b',
  'aux',
  'a/r0001.md/x',
  'Ü ?',
);
const content = fc
  .array(fc.constantFrom('one', 'two', '# Title', '\n', '\n', '\r\n', ' ', '\uFEFF', '設', '😀'), {
    maxLength: 8,
  })
  .map((parts) => parts.join(''));
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ op: fc.constant('create'), path, content }) },
  {
    weight: 3,
    arbitrary: fc.record({ op: fc.constant('update'), path, content, stale: fc.boolean() }),
  },
  { weight: 1, arbitrary: fc.record({ op: fc.constant('delete'), path }) },
  {
    weight: 2,
    arbitrary: fc.record({ op: fc.constant('restore'), path, rev: fc.integer({ min: 1, max: 3 }) }),
  },
  { weight: 3, arbitrary: fc.record({ op: fc.constant('move'), path, to: path }) },
);

const within = (key, prefix) => key === prefix || key.startsWith(`${prefix}/`);

function newModel() {
  const live = new Map();
  const last = new Map();
  const deleted = new Set();
  const written = new Map();
  function save(shown, text, atLeast = 0) {
    const key = shown.toLowerCase();
    const rev = Math.max(last.get(key) ?? 0, atLeast) + 1;
    last.set(key, rev);
    live.set(key, { path: shown, rev, content: text });
    deleted.delete(key);
    written.set(`${key}@${rev}`, text);
  }

  function move(from, to) {
    const [fromKey, toKey] = [from.toLowerCase(), to.toLowerCase()];
    const subtree = [...live].filter(([key]) => within(key, fromKey));
    if (subtree.length === 0 || (toKey !== fromKey && within(toKey, fromKey))) return false;
    const moves = subtree
      .map(([key, page]) => ({ key, page, target: to + page.path.slice(from.length) }))
      .filter(({ page, target }) => from !== to && target !== page.path);
    const blocked = ({ target }) =>
      live.has(target.toLowerCase()) && !within(target.toLowerCase(), fromKey);
    if (moves.some(blocked)) return false;
    for (const { key } of moves) live.delete(key);
    for (const { page, target } of moves) save(target, page.content, page.rev);
    return true;
  }

  /** Whether the step should succeed. */
  function apply({ op, path: given, content: text, stale, rev, to }) {
    const key = given.toLowerCase();
    const page = live.get(key);
    if (op === 'move') return move(given, to);
    if (op === 'create') {
      if (!page) save(given, text);
      return !page;
    }
    if (op === 'delete') return live.delete(key) && Boolean(deleted.add(key));
    const next = op === 'update' ? text : written.get(`${key}@${rev}`);
    if (op === 'update' ? !page || stale : next === undefined || !(page || deleted.has(key)))
      return false;
    if (page?.content !== next) save(page?.path ?? given, next);
    return true;
  }
  return { live, written, apply };
}

function perform(wiki, model, { op, path: given, content: text, stale, rev, to }) {
  const base_rev = (model.live.get(given.toLowerCase())?.rev ?? 1) + (stale ? 1 : 0);
  if (op === 'create') return wiki.createPage({ path: given, content: text });
  if (op === 'update') return wiki.updatePage({ path: given, content: text, base_rev });
  if (op === 'delete') return wiki.deletePage({ path: given });
  if (op === 'restore') return wiki.restoreRevision({ path: given, rev });
  return wiki.movePage({ from: given, to });
}

const derivedState = async (wiki) => ({
  tree: (await wiki.tree()).items.map((item) => [
    item.path.toLowerCase(),
    item.rev,
    item.descendants,
  ]),
  authors: await wiki.listAuthors(),
  found: (await wiki.search({ query: 'one', limit: 100 })).items.map((hit) => hit.path).sort(),
});

test('every (path, rev) keeps its bytes through any run of writes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40 }), async (steps) => {
      const wiki = await temporaryWiki();
      const model = newModel();
      for (const next of steps) {
        const outcome = await perform(wiki, model, next).then(
          () => 'done',
          (error) => error.code,
        );
        if (model.apply(next)) expect(outcome).toBe('done');
        else expect(['NOT_FOUND', 'CONFLICT', 'ALREADY_EXISTS', 'VALIDATION']).toContain(outcome);
      }

      const listed = (await wiki.listPages()).items.map(
        (page) => `${page.path.toLowerCase()}@${page.rev}`,
      );
      expect(listed.sort()).toEqual(
        [...model.live].map(([key, page]) => `${key}@${page.rev}`).sort(),
      );
      for (const [ref, text] of model.written) {
        const page = await wiki.getPage({ path: 'any', rev: ref });
        expect(page.content).toBe(text);
        const before = page.parent ? (await wiki.getPage(page.parent)).content : '';
        const { patch } = await wiki.diff({ path: page.path, to: page.rev });
        expect(applyPatch(before, patch, { autoConvertLineEndings: false })).toBe(text);
      }
      expect(await wiki.verify()).toEqual({ revisions: model.written.size, problems: [] });
      expect((await wiki.tree()).pages).toBe(model.live.size);

      const kept = await derivedState(wiki);
      await wiki.reindex();
      expect(await derivedState(wiki)).toEqual(kept);
      await wiki.close();
    }),
    { seed: 20_270_102, numRuns: 30 },
  );
});
