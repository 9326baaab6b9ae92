import { expect, test } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

/** Everything outside `team/a` holds the word "hidden", in its path, text or author. */
async function limitedWiki() {
  const wiki = await temporaryWiki();
  const outsider = wiki.as({ name: 'hidden-author' });
  await outsider.createPage({
    path: 'hidden/plans',
    content: '# hidden\nshared words [in](../team/a/page.md)',
  });
  await outsider.createPage({ path: 'team/hidden', content: 'shared hidden' });
  await outsider.createPage({ path: 'team/ab', content: 'shared hidden' });
  await wiki.createPage({ path: 'hidden/origin', content: 'hidden before\n' });
  await outsider.updatePage({ path: 'hidden/origin', content: 'arrived\n', base_rev: 1 });
  await wiki.createPage({ path: 'team/a/page', content: 'shared [[plans]]' });
  await wiki.createPage({ path: 'team/a/leaving', content: 'leaves' });
  await wiki.movePage({ from: 'hidden/origin', to: 'team/a/arrived' });
  await wiki.movePage({ from: 'team/a/leaving', to: 'hidden/gone', comment: 'to hidden' });
  const { token } = await wiki.createToken({ name: 'limited', role: 'editor', prefix: 'Team/A' });
  return { wiki, limited: wiki.as(await wiki.authenticate(token)) };
}

test('nothing outside its subtree shows in what a limited token reads', async () => {
  const { limited } = await limitedWiki();
  const reads = [
    limited.listPages(),
    limited.listPages({ deleted: true }),
    limited.search({ query: 'shared' }),
    limited.search({ query: 'hiden' }),
    limited.search({ query: 'hid', partial: true }),
    limited.search(),
    limited.tree(),
    limited.tree({ path: 'team' }),
    limited.listAuthors(),
    limited.listChanges(),
    limited.getLinks({ path: 'team/a/page' }),
    limited.resolveLinks({ path: '', links: [{ wiki: true, target: 'plans' }] }),
    limited.listBrokenLinks(),
    limited.getPage({ path: 'team/a/arrived' }),
    limited.listRevisions({ path: 'team/a/arrived' }),
    limited.diff({ path: 'team/a/arrived' }),
    limited.getBlame({ path: 'team/a/arrived' }),
    limited.movePage({ from: 'team/a/page', to: 'team/a/next', dry_run: true }),
    ...['team/a/leaving', 'team/a/plans'].map((path) =>
      limited.getPage({ path }).catch((error) => [error.message, error.details]),
    ),
  ];
  for (const answer of await Promise.all(reads))
    expect(JSON.stringify(answer)).not.toMatch(/hidden|team\/ab/);
  expect(await limited.tree()).toMatchObject({
    pages: 2,
    items: [{ path: 'team', descendants: 2 }],
  });
  expect((await limited.search({ query: 'shared' })).items).toHaveLength(1);
});

test('naming a path outside it is forbidden, whether or not a page is there', async () => {
  const { limited } = await limitedWiki();
  const attempts = [
    limited.getPage({ path: 'hidden/plans' }),
    limited.getPage({ path: 'absent' }),
    limited.getPage({ path: 'team/a/page', rev: 'hidden/plans@1' }),
    limited.diff({ path: 'team/a/page', from: 'hidden/plans@1' }),
    limited.restoreRevision({ path: 'team/a/page', rev: 'hidden/plans@1' }),
    limited.listPages({ prefix: 'hidden' }),
    limited.createPage({ path: 'team/ab/x', content: '' }),
    limited.movePage({ from: 'team/a/page', to: 'out' }),
    limited.movePage({ from: 'team', to: 'team/a/x' }),
    limited.batch({ operations: [{ op: 'delete', path: 'team/hidden' }] }),
  ];
  const codes = await Promise.all(attempts.map((attempt) => attempt.catch((error) => error.code)));
  expect(codes).toEqual(attempts.map(() => 'FORBIDDEN'));
});

test("a limited token's move leaves outside pages alone, and their links still lead on", async () => {
  const { wiki, limited } = await limitedWiki();
  await limited.movePage({ from: 'team/a/page', to: 'team/a/next', author: 'someone else' });
  expect(await wiki.getLinks({ path: 'hidden/plans', direction: 'out' })).toMatchObject({
    rev: 1,
    items: [{ path: 'team/a/next', broken: false }],
  });
  expect((await wiki.getPage({ path: 'team/a/next' })).author).toBe('limited');
});
