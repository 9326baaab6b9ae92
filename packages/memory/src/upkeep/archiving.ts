import type { PageRow } from '@wiki/core/extend';
import { statusOf } from '../records/fields.ts';
import { findRecords } from '../records/lookup.ts';
import { FADING_MS, fadedAmong } from '../records/standing.ts';
import { bullets, entryFor, paragraphs } from '../records/wording.ts';
import { freshPages, type Job, subjectOf } from './job.ts';

/** As many as a person will look through. The rest wait for the next run. */
const MAX_ARCHIVED = 25;
const BATCH = 500;

/** Knowledge that nobody has recalled or edited for 90 days. */
export const archiving: Job = async (survey) => {
  const { context, activity, repo, now } = survey;
  const found: PageRow[] = [];
  let after: PageRow | undefined;
  do {
    const pages = await findRecords(context, {
      repo,
      type: 'knowledge',
      until: now - FADING_MS,
      after,
      limit: BATCH,
    });
    const active = pages.filter((page) => statusOf(page) === 'active');
    found.push(...(await freshPages(survey, await fadedAmong(context, activity, active))));
    after = pages[BATCH - 1];
  } while (after && found.length < MAX_ARCHIVED);
  const faded = found.slice(0, MAX_ARCHIVED);
  if (faded.length === 0) return [];
  const changes = faded.map(({ path, rev }) => ({
    path,
    base_rev: rev,
    fields: { status: 'archived' },
  }));
  const proposal = {
    repo,
    title: `Archive knowledge not recalled for 90 days (${faded.length})`,
    body: paragraphs(
      'Archived knowledge ranks lower in search. Nothing is deleted.',
      bullets(faded.map(entryFor)),
    ),
    fields: { changes },
  };
  return [{ proposal, subjects: faded.map(subjectOf) }];
};
