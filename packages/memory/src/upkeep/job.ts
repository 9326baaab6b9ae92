import type { Context, PageRow } from '@wiki/core/extend';
import type { Activity } from '../activity/activity.ts';
import type { ProposalDraft } from '../proposals/proposing.ts';

export interface Suggestion {
  proposal: ProposalDraft;
  /** What it is about. A job is not asked about the same thing again for 90 days. */
  subjects: string[];
}

export interface Survey {
  context: Context;
  activity: Activity;
  repo: string;
  now: number;
  /** Those of the subjects that this job has not made a proposal about lately. */
  fresh(subjects: string[]): Promise<Set<string>>;
}

export type Job = (survey: Survey) => Promise<Suggestion[]>;

export const subjectOf = (page: PageRow): string => String(page.id);

export async function freshPages({ fresh }: Survey, pages: PageRow[]): Promise<PageRow[]> {
  const subjects = await fresh(pages.map(subjectOf));
  return pages.filter((page) => subjects.has(subjectOf(page)));
}

/** What upkeep wrote is not material for more upkeep. */
export const isSummary = (page: PageRow): boolean => page.fields.upkeep !== undefined;
