import { WikiError } from '../api/errors.ts';
import { formatRef } from '../api/paths.ts';
import type { Context } from '../context.ts';
import { contentOf } from '../history/versions.ts';
import { compareTexts } from '../text/line-diff.ts';
import { formatPatch } from '../text/patch.ts';
import { isoTime } from './dates.ts';
import type { Head } from './locate.ts';

const PATCH_CHARACTERS = 4000;

/** The text of the revision that a writer read, unless it never existed or was purged. */
export async function baseContent(
  context: Context,
  head: Head,
  baseRev: number,
): Promise<string | undefined> {
  const [base] = await context.read.revisions(head.page.key, baseRev, 1);
  return base?.rev === baseRev && !base.purged ? contentOf(context, base, head) : undefined;
}

export async function staleBase(
  context: Context,
  head: Head,
  baseRev: number,
  why = '',
): Promise<WikiError> {
  const { path, rev, author, time } = head.page;
  const before = await baseContent(context, head, baseRev);
  let patch = '';
  if (before !== undefined && head.content !== null) {
    const { hunks } = await compareTexts(before, head.content);
    patch = formatPatch(formatRef({ path, rev: baseRev }), formatRef(head.page), hunks);
  }
  if (patch.length > PATCH_CHARACTERS) {
    patch = `${patch.slice(0, PATCH_CHARACTERS).toWellFormed()}\n[cut; diff from ${baseRev} to ${rev} for the rest]`;
  }
  return new WikiError(
    'CONFLICT',
    `The current revision is ${formatRef(head.page)}, saved by ${author} at ${isoTime(time)}, not ${baseRev}. ${why}Nothing was written. Make your change to that text, with base_rev ${rev}.${patch && ` What changed:\n${patch}`}`,
    { path, current_rev: rev, base_rev: baseRev, patch },
  );
}

export async function requireBase(
  context: Context,
  head: Head,
  baseRev: number | undefined,
): Promise<void> {
  if (baseRev !== undefined && baseRev !== head.page.rev)
    throw await staleBase(context, head, baseRev);
}
