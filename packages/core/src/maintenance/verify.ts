import { verify } from '../api/administration.ts';
import { WikiError } from '../api/errors.ts';
import { formatRef } from '../api/paths.ts';
import { type Context, implement } from '../context.ts';
import { contentOf } from '../history/versions.ts';
import { pacer } from '../pacing.ts';
import { sha256Of } from '../pages/digest.ts';
import type { Head } from '../pages/locate.ts';
import type { RevisionRow } from '../store/rows.ts';
import { scanPages, scanRevisions } from '../store/scan.ts';

async function problemOf(
  context: Context,
  revision: RevisionRow,
  head: Head | undefined,
): Promise<string | undefined> {
  if (!head) return `${formatRef(revision)} belongs to a path whose newest record is missing.`;
  if (revision.purged) return undefined;
  try {
    const content = await contentOf(context, revision, head);
    if (sha256Of(content) !== revision.sha256)
      return `The body of ${formatRef(revision)} in the database does not match its hash.`;
  } catch (error) {
    if (!(error instanceof WikiError)) throw error;
    return error.message;
  }
  return undefined;
}

export const verifyHandler = implement(verify, async (context) => {
  const problems = (await context.store.check()).map(
    (complaint) => `The database is damaged: ${complaint}`,
  );
  const pause = pacer();
  let revisions = 0;
  const recorded = new Set<string>();
  for await (const batch of scanRevisions(context.read)) {
    // Read after the batch, so that a body which was displaced meanwhile is looked for in the archive.
    let head: Head | undefined;
    for (const revision of batch) {
      if (head?.page.key !== revision.key) head = await context.read.head(revision.key);
      const problem = await problemOf(context, revision, head);
      if (problem) problems.push(problem);
      recorded.add(revision.key);
      revisions += 1;
      await pause();
    }
  }
  for await (const batch of scanPages(context.read)) {
    for (const page of batch) {
      if (!recorded.has(page.key) && !(await context.read.head(page.key)))
        problems.push(`${formatRef(page)} has no revision record.`);
    }
  }
  return { revisions, problems };
});
