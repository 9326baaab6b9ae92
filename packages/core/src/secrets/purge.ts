import { authorOf } from '../access/authorship.ts';
import { visiblePath } from '../access/scope.ts';
import { purge } from '../api/administration.ts';
import type { Ref } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { formatRef, nameOf } from '../api/paths.ts';
import { type Context, implement } from '../context.ts';
import { visibleAncestry } from '../history/ancestry.ts';
import { contentOf } from '../history/versions.ts';
import { pacer } from '../pacing.ts';
import { followPath, isLive } from '../pages/locate.ts';
import { announce } from '../pages/save.ts';
import { transact } from '../pages/transaction.ts';
import type { RevisionRow } from '../store/rows.ts';
import { scanRevisions } from '../store/scan.ts';
import { findSecrets, scrubSecrets } from './detect.ts';

async function purgeable(context: Context, path: string, rev: number) {
  const name = visiblePath(context, path);
  const head = await context.read.head(name.key);
  const [revision] = await context.read.revisions(name.key, rev, 1);
  if (!head || revision?.rev !== rev) {
    throw new WikiError(
      'NOT_FOUND',
      `There is no ${formatRef({ ...name, rev })}. List the page's revisions.`,
    );
  }
  if (isLive(head) && head.page.rev === rev) {
    throw new WikiError(
      'CONFLICT',
      `${formatRef(revision)} is the current revision. Replace or delete the page first.`,
    );
  }
  return { page: head.page, revision };
}

/** A revision that is damaged or already purged holds nothing to find. */
async function readableText(context: Context, revision: RevisionRow): Promise<string> {
  return contentOf(context, revision, await context.read.head(revision.key)).catch((error) =>
    error instanceof WikiError ? '' : Promise.reject(error),
  );
}

/** Shorter lines, such as rules and headings, say nothing of a text. */
const TELLING_LINE = 12;

/** The lines of a text that its page has since dropped: whatever had to go is among them. */
async function droppedLines(
  context: Context,
  purged: RevisionRow,
  text: string,
): Promise<Set<string>> {
  const now = await followPath(context, purged);
  const kept = new Set(now.content?.split(/\r?\n/));
  return new Set(
    text.split(/\r?\n/).filter((line) => line.trim().length >= TELLING_LINE && !kept.has(line)),
  );
}

/** Anywhere: the same bytes or credential. In the page's own history: any line that was dropped, too. */
async function sameTextAs(context: Context, purged: RevisionRow): Promise<Ref[]> {
  const purgedText = await readableText(context, purged);
  const secrets = await findSecrets(purgedText);
  const lines = await droppedLines(context, purged, purgedText);
  const ownKeys = new Set([purged.key]);
  for await (const { key } of visibleAncestry(
    context,
    (await followPath(context, purged)).revision,
  ))
    ownKeys.add(key);
  const pause = pacer();
  const found: Ref[] = [];
  for await (const batch of scanRevisions(context.read)) {
    for (const revision of batch) {
      if (revision.purged || (revision.key === purged.key && revision.rev === purged.rev)) continue;
      const isOwn = ownKeys.has(revision.key);
      const text = isOwn || secrets.length > 0 ? await readableText(context, revision) : '';
      const holdsSecret = secrets.some(({ value }) => text.includes(value));
      const holdsLine = isOwn && text.split(/\r?\n/).some((line) => lines.has(line));
      if (revision.sha256 === purged.sha256 || holdsSecret || holdsLine)
        found.push({ path: revision.path, rev: revision.rev });
      await pause();
    }
  }
  return found;
}

/** The record is written before the bytes go, so running it again finishes a purge that was cut short. */
export const purgeHandler = implement(purge, async (context, input) => {
  const { revision: target } = await purgeable(context, input.path, input.rev);
  const report = {
    path: target.path,
    rev: target.rev,
    same_text: await sameTextAs(context, target),
  };
  if (input.dry_run) return report;
  const reason = await scrubSecrets(input.reason);
  await transact(context, async (transaction) => {
    const { page, revision } = await purgeable(transaction, input.path, input.rev);
    if (revision.purged) return;
    const by = authorOf(transaction, input.author);
    // A title is a line of the text.
    const title = nameOf(revision.path);
    await transaction.write.updateRevision({
      ...revision,
      title,
      purged: { by, reason, time: transaction.time },
    });
    if (page.rev === revision.rev) await transaction.write.updatePage({ ...page, title });
    await announce(transaction, 'purge', revision, { author: by, comment: reason });
  });
  await context.store.write(() => context.archive.remove(target.location));
  await context.store.scrub();
  for (const extension of context.extensions) await extension.scrub?.(context);
  return report;
});
