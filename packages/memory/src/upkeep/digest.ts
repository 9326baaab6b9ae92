import type { PageRow } from '@wiki/core/extend';
import { loggedCalls } from '../activity/activity.ts';
import type { RecordType } from '../api/record-types.ts';
import { planRecord } from '../records/changes.ts';
import { statusOf } from '../records/fields.ts';
import { findRecords } from '../records/lookup.ts';
import { DAY_MS } from '../records/standing.ts';
import { bullets, clip, dayOf, entryFor, paragraphs, section } from '../records/wording.ts';
import { isSummary, type Job, type Survey, sourcesOf } from './job.ts';

const MAX_LISTED = 50;
const HEADINGS: [RecordType, string][] = [
  ['decision', 'Decisions'],
  ['task', 'Tasks'],
  ['goal', 'Goals'],
  ['project', 'Projects'],
  ['architecture', 'Architecture'],
  ['knowledge', 'Knowledge'],
  ['concept', 'Concepts'],
  ['vision', 'Visions'],
];

function listing(pages: PageRow[]): string {
  const lines = pages.slice(0, MAX_LISTED).map((page) => {
    const status = clip(statusOf(page), 20);
    return `${entryFor(page)}${['', 'active'].includes(status) ? '' : ` (${status})`}`;
  });
  return bullets(pages.length > MAX_LISTED ? [...lines, 'and more'] : lines);
}

async function toolUse({ context, repo }: Survey, since: number): Promise<string> {
  const counts = new Map<string, number>();
  for (const call of await loggedCalls(context)) {
    if (call.repo === repo && call.time >= since)
      counts.set(call.operation, (counts.get(call.operation) ?? 0) + 1);
  }
  return bullets(
    [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => `${name}: ${count}`),
  );
}

/** A note that lists what changed in the last 7 days. */
export const digest: Job = async (survey) => {
  const { context, repo, now } = survey;
  const subjects = [`${repo}/${dayOf(now)}`];
  if ((await survey.fresh(subjects)).size === 0) return [];
  const since = now - 7 * DAY_MS;
  const sections = [];
  const listed: PageRow[] = [];
  for (const [type, heading] of HEADINGS) {
    const pages = await findRecords(context, { repo, type, since, limit: MAX_LISTED * 2 });
    const changed = pages.filter((page) => !isSummary(page));
    listed.push(...changed.slice(0, MAX_LISTED));
    sections.push(section(heading, listing(changed)));
  }
  if (listed.length === 0) return [];
  const opening = await survey.prose?.({
    kind: 'digest',
    repo,
    sources: await sourcesOf(survey, listed),
  });
  const title = `Digest of the week to ${dayOf(now)}`;
  const note = await planRecord(context, {
    repo,
    type: 'knowledge',
    title,
    body: paragraphs(opening, ...sections, section("Agents' calls", await toolUse(survey, since))),
    fields: { kind: 'note', tags: ['digest'], upkeep: 'digest' },
  });
  const body = 'Adds a note that lists the records changed in the last 7 days.';
  return [{ subjects, proposal: { repo, title, body, fields: { changes: [note] } } }];
};
