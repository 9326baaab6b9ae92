import { authorOf } from '../access/authorship.ts';
import { canSee, visiblePath } from '../access/scope.ts';
import { WikiError } from '../api/errors.ts';
import type { OutputOf, ParsedInputOf } from '../api/operation.ts';
import { isWithin, keyOf, parsePath } from '../api/paths.ts';
import type * as api from '../api/writing.ts';
import { LINK, linkValuesToKey, linkValuesToPage } from '../links/facets.ts';
import { type Relocation, repointLinks } from '../links/repoint.ts';
import { parseMarkdown, replaceLinkTargets } from '../markdown/index.ts';
import { pacer } from '../pacing.ts';
import type { PageRow } from '../store/rows.ts';
import { scanPages } from '../store/scan.ts';
import { digestPage } from './digest.ts';
import { type Head, headToWrite, isLive, requireLive } from './locate.ts';
import { type Save, saveRevision } from './save.ts';
import type { Transaction } from './transaction.ts';

type Move = ParsedInputOf<typeof api.movePage>;
type Report = OutputOf<typeof api.movePage>;

const depthOf = (path: string) => path.split('/').length;

async function planRelocation(transaction: Transaction, input: Move): Promise<Relocation> {
  const [from, to] = [visiblePath(transaction, input.from), visiblePath(transaction, input.to)];
  if (to.key !== from.key && isWithin(to.key, from.key)) {
    throw new WikiError(
      'VALIDATION',
      `${from.path} cannot move into itself. Choose a path outside it.`,
    );
  }
  const subtree: PageRow[] = [];
  for await (const batch of scanPages(transaction.read, { prefix: from.key }))
    subtree.push(...batch);
  if (subtree.length === 0) requireLive(await headToWrite(transaction, from.path));
  const newPathOf = (path: string) =>
    isWithin(keyOf(path), from.key)
      ? [to.path, ...path.split('/').slice(depthOf(from.key))].join('/')
      : path;
  const moving = subtree.filter(
    (page) => from.path !== to.path && newPathOf(page.path) !== page.path,
  );
  // Shallow pages first: when a subtree moves up, a page may land where a shallower one stood.
  return { moving: moving.sort((a, b) => depthOf(a.key) - depthOf(b.key)), newPathOf };
}

/** Where each page lands and with what number; refuses if a page that stays is in the way. */
async function planLandings(transaction: Transaction, { moving, newPathOf }: Relocation) {
  const landings = moving.map((page) => ({ page, name: parsePath(newPathOf(page.path)) }));
  const rows = await transaction.read.pagesByKey(landings.map(({ name }) => name.key));
  const leaving = new Set(moving.map((page) => page.id));
  const inTheWay = rows
    .filter((row) => row.state === 'live' && !leaving.has(row.id))
    .map((row) => row.path);
  if (inTheWay.length > 0) {
    throw new WikiError(
      'ALREADY_EXISTS',
      `The move would land on ${inTheWay.slice(0, 10).join(', ')}. Delete or move that first, or choose another path. Nothing was moved.`,
    );
  }
  const lastRevs = new Map(rows.map((row) => [row.key, row.rev]));
  return new Map(
    landings.map(({ page, name }) => [
      page.id,
      { name, rev: Math.max(page.rev, lastRevs.get(name.key) ?? 0) + 1 },
    ]),
  );
}

/** The pages that stay but hold a link that the move could affect. */
async function linkingPages(
  transaction: Transaction,
  { moving, newPathOf }: Relocation,
): Promise<PageRow[]> {
  const { read } = transaction;
  const values = [];
  for (const page of moving) {
    values.push(
      ...(await linkValuesToPage(read, page)),
      ...linkValuesToKey(keyOf(newPathOf(page.path))),
    );
  }
  const ids = new Set((await read.facetsNamed(LINK, values)).map((facet) => facet.pageId));
  for (const page of moving) ids.delete(page.id);
  const pages = (await read.pagesById([...ids])).filter((page) => canSee(transaction, page.key));
  return pages.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** The page's row takes the new key, and a new row at the old key leads to it. */
async function saveAtNewKey(
  transaction: Transaction,
  { page: { id, ...left }, revision }: Head,
  save: Save,
): Promise<void> {
  const { write, time } = transaction;
  await write.updateRevision({ ...revision, leftAt: time });
  for (const row of await write.pagesByKey([save.name.key])) await write.removePage(row.id);
  await saveRevision(transaction, save);
  await write.insertPage({
    ...left,
    state: 'moved',
    movedTo: id,
    author: authorOf(transaction, save.author),
    time,
    fields: {},
  });
}

export async function movePage(transaction: Transaction, input: Move): Promise<Report> {
  const relocation = await planRelocation(transaction, input);
  const landings = await planLandings(transaction, relocation);
  const pause = pacer();
  const holders = [];
  for (const { key } of [...relocation.moving, ...(await linkingPages(transaction, relocation))]) {
    const head = await transaction.read.head(key);
    if (isLive(head)) holders.push({ ...head, document: parseMarkdown(head.content) });
    await pause();
  }
  const replacements = await repointLinks(transaction, holders, relocation);

  const report: Report = { dry_run: input.dry_run ?? false, moved: [], relinked: [] };
  for (const { document, ...head } of holders) {
    const { page, content } = head;
    const landing = landings.get(page.id);
    const changes = replacements.get(page.id) ?? [];
    if (!landing && changes.length === 0) continue;
    const { name, rev } = landing ?? { name: page, rev: page.rev + 1 };
    if (landing) report.moved.push({ from: page.path, path: name.path, rev });
    if (changes.length > 0) {
      const links = changes.map(({ link, target }) => ({
        line: link.line,
        before: link.target,
        after: target,
      }));
      report.relinked.push({ path: name.path, rev, links });
    }
    if (input.dry_run) continue;
    const save: Save = {
      kind: landing ? 'move' : 'relink',
      name,
      rev,
      head,
      ...(changes.length > 0
        ? { content: replaceLinkTargets(content, changes) }
        : { content, digest: digestPage(name.path, content, document) }),
      author: input.author,
      comment: input.comment ?? (landing ? 'Move' : 'Repoint links to moved pages'),
    };
    await (name.key === page.key
      ? saveRevision(transaction, save)
      : saveAtNewKey(transaction, head, save));
    await pause();
  }
  return report;
}
