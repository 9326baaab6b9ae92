import { type Context, type PageRow, scrubSecrets } from '@wiki/core/extend';
import type { Activity } from '../activity/activity.ts';
import type { ProposalDraft } from '../proposals/proposing.ts';
import { contentsOf } from '../records/lookup.ts';

export interface Suggestion {
  proposal: ProposalDraft;
  /** What it is about. A job is not asked about the same thing again for 90 days. */
  subjects: string[];
}

/** Writes Markdown to open a proposed note. It may be slow, never throws, and may decline. */
export type ProseWriter = (job: {
  kind: 'digest' | 'consolidation';
  repo: string;
  sources: { path: string; rev: number; title: string; content: string }[];
}) => Promise<string | undefined>;

export interface Helpers {
  activity: Activity;
  prose?: ProseWriter;
}

export interface Survey extends Helpers {
  context: Context;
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

/** A person may have saved a credential on purpose, but it must not spread. */
export async function sourcesOf({ context }: Survey, pages: PageRow[]) {
  const contents = await contentsOf(context, pages);
  const sources = [];
  for (const { key, path, rev, title } of pages)
    sources.push({ path, rev, title, content: await scrubSecrets(contents.get(key) ?? '') });
  return sources;
}

/** What upkeep wrote is not material for more upkeep. */
export const isSummary = (page: PageRow): boolean => page.fields.upkeep !== undefined;
