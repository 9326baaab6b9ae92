import { keyOf } from '@wiki/core/api';
import { analyseText, isStopWord, type PageRow } from '@wiki/core/extend';
import { placeOf } from '../api/places.ts';
import type { PlannedChange } from '../api/proposals.ts';
import { planRecord } from '../records/changes.ts';
import { statusOf, textOf } from '../records/fields.ts';
import { findRecords } from '../records/lookup.ts';
import { DAY_MS } from '../records/standing.ts';
import { bullets, clip, entryFor, excerptOf, paragraphs } from '../records/wording.ts';
import { freshPages, isSummary, type Job, type Suggestion, sourcesOf, subjectOf } from './job.ts';

const TYPES = ['knowledge', 'decision', 'concept', 'architecture'] as const;
const LEAST_RELATED = 5;
const MAX_MEMBERS = 50;
const MAX_OF_A_TYPE = 500;
const MAX_PROPOSALS = 3;
/** Words that titles share whatever they are about. */
const FILLER = /^(us(e|es|ing)|add|adopt|allow|keep|make|new|note|notes|til|why|how|decision|adr)$/;

/** What a record is about, as names by their stems: its tags, then the words of its title. */
function topicsOf(page: PageRow): Map<string, string> {
  const { tags } = page.fields;
  const names = (Array.isArray(tags) ? tags.map(textOf) : textOf(tags).split(',')).map((tag) =>
    keyOf(tag.trim()),
  );
  const words = analyseText(page.title).filter(
    ({ spelling }) =>
      /\p{L}.|.\p{L}/u.test(spelling) && !isStopWord(spelling) && !FILLER.test(spelling),
  );
  const stemOf = (name: string) =>
    analyseText(name)
      .map((word) => word.term.text)
      .join(' ');
  return new Map([
    ...names.filter(stemOf).map((name) => [stemOf(name), name] as const),
    ...words.map((word) => [word.term.text, word.spelling] as const),
  ]);
}

function largestGroup(pages: PageRow[]): { name: string; members: PageRow[] } | undefined {
  const groups = new Map<string, { name: string; members: PageRow[] }>();
  for (const page of pages) {
    for (const [stem, name] of topicsOf(page)) {
      const group = groups.get(stem) ?? { name, members: [] };
      group.members.push(page);
      groups.set(stem, group);
    }
  }
  const [largest] = [...groups.values()].sort((a, b) => b.members.length - a.members.length);
  return largest && largest.members.length >= LEAST_RELATED ? largest : undefined;
}

/** A note that gathers five or more of the last 30 days' records that share a tag or a word of their titles. */
export const consolidation: Job = async (survey) => {
  const { context, repo, now } = survey;
  const recent = [];
  for (const type of TYPES)
    recent.push(
      ...(await findRecords(context, {
        repo,
        type,
        since: now - 30 * DAY_MS,
        limit: MAX_OF_A_TYPE,
      })),
    );
  let left = await freshPages(
    survey,
    recent.filter((page) => statusOf(page) === 'active' && !isSummary(page)),
  );
  const suggestions: Suggestion[] = [];
  const notes: PlannedChange[] = [];
  for (
    let group = largestGroup(left);
    group && notes.length < MAX_PROPOSALS;
    group = largestGroup(left)
  ) {
    const all = new Set(group.members);
    const members = group.members.slice(0, MAX_MEMBERS);
    const topic = clip(group.name, 60);
    left = left.filter((page) => !all.has(page));
    const sources = await sourcesOf(survey, members);
    const entries = sources.map((source) =>
      `${entryFor(source)}\n${excerptOf(placeOf(keyOf(source.path))?.type ?? 'knowledge', source.content)}`.trim(),
    );
    const body = paragraphs(
      await survey.prose?.({ kind: 'consolidation', repo, sources }),
      bullets(entries),
    );
    const fields = { kind: 'note', tags: [topic], upkeep: 'consolidation' };
    const draft = { repo, title: `What we know about ${topic}`, body, fields };
    const note = await planRecord(context, { ...draft, type: 'knowledge' }, notes);
    notes.push(note);
    suggestions.push({
      subjects: members.map(subjectOf),
      proposal: {
        repo,
        title: `Consolidate ${members.length} records about ${topic}`,
        body: 'Adds one note that gathers and links them. The records themselves stay as they are.',
        fields: { changes: [note] },
      },
    });
  }
  return suggestions;
};
