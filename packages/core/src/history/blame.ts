import { getBlame } from '../api/history.ts';
import { formatRef } from '../api/paths.ts';
import { type Context, implement } from '../context.ts';
import { decodeCursor, placeInRevision, sliceOf } from '../pages/cursor.ts';
import { isoTime } from '../pages/dates.ts';
import type { Version } from '../pages/present.ts';
import { attributeLines } from '../text/blame.ts';
import { visibleAncestry } from './ancestry.ts';
import { contentOf, selectVersion } from './versions.ts';

/** Lines that a purged revision wrote go to the next one that is still there. */
async function* readableAncestry(context: Context, newest: Version) {
  for await (const revision of visibleAncestry(context, newest.revision)) {
    if (!revision.purged) yield { revision, content: await contentOf(context, revision, newest) };
  }
}

export const blameHandler = implement(getBlame, async (context, input) => {
  const [ref, offset = 0] = decodeCursor(input.cursor, placeInRevision) ?? [];
  const version = await selectVersion(context, ref ? { path: input.path, rev: ref } : input);
  const { path, rev } = version.revision;
  const runs = await attributeLines(readableAncestry(context, version));
  const { items, next_cursor } = sliceOf(runs, offset, input.limit, (next) => [
    formatRef({ path, rev }),
    next,
  ]);
  return {
    path,
    rev,
    next_cursor,
    items: items.map(({ revision: { path, rev, author, comment, time }, line, lines }) => ({
      path,
      rev,
      author,
      comment,
      line,
      lines,
      time: isoTime(time),
    })),
  };
});
