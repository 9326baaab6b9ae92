import { visiblePath } from '../access/scope.ts';
import type { Ref } from '../api/common.ts';
import { diff } from '../api/history.ts';
import { formatRef } from '../api/paths.ts';
import { type Context, implement } from '../context.ts';
import { followPath } from '../pages/locate.ts';
import { presentRevision, type Version } from '../pages/present.ts';
import { compareTexts } from '../text/line-diff.ts';
import { formatPatch } from '../text/patch.ts';
import { citedIn, numberedVersion } from './versions.ts';

type Side = Ref & { content: string };

const sideOf = ({ revision: { path, rev }, content }: Version): Side => ({ path, rev, content });

async function parentSide(context: Context, { revision }: Version): Promise<Side> {
  const { parent } = presentRevision(context, revision);
  if (!parent) return { path: revision.path, rev: 0, content: '' };
  return sideOf(await numberedVersion(context, revision, formatRef(parent)));
}

export const diffHandler = implement(diff, async (context, input) => {
  const cited = await citedIn(context, input.path);
  const name = visiblePath(context, cited?.path ?? input.path);
  const newer = await numberedVersion(
    context,
    name,
    input.to ?? cited?.rev ?? formatRef((await followPath(context, name)).page),
  );
  const { content: after, ...to } = sideOf(newer);
  const { content: before, ...from } =
    input.from === undefined
      ? await parentSide(context, newer)
      : sideOf(await numberedVersion(context, name, input.from));
  const { added, removed, hunks } = await compareTexts(before, after);
  return {
    from,
    to,
    added,
    removed,
    ...(input.format === 'unified' && {
      patch: formatPatch(formatRef(from), formatRef(to), hunks),
    }),
    ...(input.format === 'lines' && { hunks }),
  };
});
