import { keyOf, type OutputOf, type ParsedInputOf, parsePath, WikiError } from '@wiki/core/api';
import { readFrontmatter } from '@wiki/core/markdown';
import { entriesOf, parseAnchor } from '../anchor.ts';
import { type anchorOperations, CONFIRMED_FIELD, describeVerdict } from '../api.ts';
import { inspectAll } from '../checkout/index.ts';
import { type Desk, treesOf } from '../desk.ts';
import { citedBy } from './cited.ts';

type Confirm = (typeof anchorOperations)['confirmAnchors'];

const refuse = (message: string) =>
  new WikiError('VALIDATION', `${message} Nothing was confirmed.`);

/** An ordinary revision that repoints the anchors whose code moved and sets the confirming field. */
export async function confirm(
  desk: Desk,
  { path, base_rev, repo: named, author, comment }: ParsedInputOf<Confirm>,
): Promise<OutputOf<Confirm>> {
  const cited = await citedBy(desk, path);
  const { key } = parsePath(cited.path);
  const [note] = (await desk.list({ prefix: key, limit: 1 })).items;
  if (!note || keyOf(note.path) !== key)
    throw refuse(`${path} is not a page with anchors. Confirm one page at a time.`);
  const repo = note.repo ?? (await desk.repository(named));
  const tree = await treesOf(desk)(repo);
  if (!tree) throw refuse(`There is no checkout of ${repo} here. Confirm the page in one.`);

  const verdicts = await inspectAll(tree, note.anchors);
  const missing = verdicts.filter(({ state }) => state === 'missing').map(describeVerdict);
  if (missing.length > 0)
    throw refuse(`${missing.slice(0, 5).join('; ')}. Repoint or remove that anchor first.`);

  const moves = new Map(verdicts.flatMap(({ anchor, now }) => (now ? [[anchor, now]] : [])));
  const written = entriesOf(readFrontmatter(await desk.content(note)).fields);
  const repointed = written.map((entry) => {
    const anchor = parseAnchor(entry);
    return (typeof anchor !== 'string' && moves.get(anchor.text)) || entry;
  });
  const { rev, warnings } = await desk.update(repo, {
    path: note.path,
    base_rev: base_rev ?? cited.rev ?? note.rev,
    fields: {
      ...(moves.size > 0 && { anchors: repointed }),
      [CONFIRMED_FIELD]: new Date().toISOString(),
    },
    author,
    comment: comment ?? 'Confirm anchors',
  });
  const anchors = verdicts.map(({ anchor, now }) => now ?? anchor);
  return { path: note.path, rev, anchors, warnings };
}
