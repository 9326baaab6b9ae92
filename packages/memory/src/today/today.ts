import { keyOf } from '@wiki/core/api';
import { type Context, implement, type PageRow, visiblePrefix } from '@wiki/core/extend';
import { homeOf } from '../api/places.ts';
import type { RecordType } from '../api/record-types.ts';
import * as api from '../api/today.ts';
import { branchOf, openHandoffs, waitingSummary } from '../handoffs/handoffs.ts';
import { statusOf, textOf } from '../records/fields.ts';
import { allRecords, findByStatus, findRecords, presentExcerpts } from '../records/lookup.ts';
import { DAY_MS } from '../records/standing.ts';
import { newNameWarnings, repositoryNamed } from '../repositories/registry.ts';
import { dueConcepts } from '../reviews/reviews.ts';
import { contextText } from './context-text.ts';
import { forgottenWork } from './forgotten.ts';

/** The week's count stops here, since an import changes every task at once. */
const MAX_TOUCHED = 200;
const HANDOFF_CHARACTERS = 5000;
const SHOWN = {
  handoffs: 3,
  started: 10,
  next: 5,
  goals: 5,
  decisions: 8,
  reviews: 5,
  proposals: 5,
};

/** Priority 1 first, then the earliest due, then in the order planned. */
function byUrgency(a: PageRow, b: PageRow): number {
  const priority = (page: PageRow) => Number(page.fields.priority) || 3;
  const due = (page: PageRow) => Date.parse(textOf(page.fields.due)) || Number.MAX_SAFE_INTEGER;
  return priority(a) - priority(b) || due(a) - due(b) || a.id - b.id;
}

async function sectionOf(context: Context, pages: PageRow[], most: number, characters?: number) {
  return {
    items: await presentExcerpts(context, pages.slice(0, most), characters),
    more: pages.length > most,
  };
}

/** A handoff that names no branch is for every branch, and a caller that names none sees all. */
async function handoffSection(context: Context, repo: string, branch: string | undefined) {
  const open = await openHandoffs(context, repo, branch);
  const own = open.filter((page) => branchOf(page) === branch);
  const pages = branch ? [...own, ...open.filter((page) => !branchOf(page))] : open;
  const section = await sectionOf(context, pages, SHOWN.handoffs, HANDOFF_CHARACTERS);
  for (const item of section.items) {
    const page = pages.find(({ key }) => key === keyOf(item.path));
    item.excerpt = (page && (await waitingSummary(context, page))) ?? item.excerpt;
  }
  return section;
}

async function todayIn(
  context: Context,
  input: { repo?: string; branch?: string },
): Promise<api.Today> {
  const repo = await repositoryNamed(context, input.repo);
  const branch = input.branch || undefined;
  visiblePrefix(context, homeOf(repo));
  const having = (type: RecordType, status: string) =>
    allRecords(context, { repo, type, fields: { status } });
  const active = (type: RecordType, limit: number) =>
    findByStatus(context, { repo, type, limit }, 'active');

  const started = await having('task', 'in_progress');
  const pending = await having('task', 'pending');
  const proposals = await having('proposal', 'pending');
  const since = Date.now() - 7 * DAY_MS;
  const touched = await findRecords(context, { repo, type: 'task', since, limit: MAX_TOUCHED });
  const goals = (await allRecords(context, { repo, type: 'goal' })).filter(
    (page) => statusOf(page) === 'active',
  );
  const due = await dueConcepts(context, repo);
  return {
    repo,
    branch: branch ?? null,
    handoffs: await handoffSection(context, repo, branch),
    in_progress: await sectionOf(context, started, SHOWN.started),
    next_tasks: await sectionOf(context, pending.toSorted(byUrgency), SHOWN.next),
    goals: await sectionOf(context, goals.sort(byUrgency), SHOWN.goals),
    projects: await sectionOf(context, await active('project', SHOWN.goals + 1), SHOWN.goals),
    week: {
      completed: touched.filter((page) => statusOf(page) === 'completed').length,
      open: started.length + pending.length,
      capped: touched.length === MAX_TOUCHED,
    },
    decisions: await sectionOf(
      context,
      await active('decision', SHOWN.decisions + 1),
      SHOWN.decisions,
    ),
    reviews: await sectionOf(
      context,
      due.map(({ page }) => page),
      SHOWN.reviews,
    ),
    proposals: await sectionOf(context, proposals, SHOWN.proposals),
    forgotten: await forgottenWork(context, repo, started, proposals),
  };
}

export const todayHandlers = [
  implement(api.getToday, todayIn),
  implement(api.getContext, async (context, input) => {
    const today = await todayIn(context, input);
    const [unknown] = await newNameWarnings(context, today.repo);
    return contextText(today, input.budget, unknown && `Nothing is recorded yet: ${unknown}`);
  }),
];
