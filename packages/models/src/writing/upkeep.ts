import { formatRef } from '@wiki/core/api';
import * as z from 'zod';
import { ProviderFailure } from '../providers/failure.ts';
import type { Writer } from '../providers/writer.ts';
import { paragraph } from './generated.ts';

export interface UpkeepJob {
  kind: 'digest' | 'consolidation';
  sources: { path: string; rev: number; content: string }[];
}

const KINDS = {
  digest: {
    task: "The sources are a software project's records of the last week. Write three to five reflections of one or two sentences: patterns, risks and lessons that show across the records, not a list of what happened.",
    heading: 'Reflections',
    least: 3,
    most: 5,
    marker: '- ',
  },
  consolidation: {
    task: 'The sources are related records of a software project. Say what they establish together, in one to four short paragraphs that a reader can use in their place. Keep names, numbers and reasons, and say where the records disagree.',
    heading: 'Summary',
    least: 1,
    most: 4,
    marker: '\n',
  },
};

/** Markdown for a page that upkeep is about to propose. */
export async function upkeepProse({ kind, sources }: UpkeepJob, writer: Writer): Promise<string> {
  const { task, heading, least, most, marker } = KINDS[kind];
  const answer = await writer.ask({
    task,
    sources: sources.map((source) => ({ id: formatRef(source), text: source.content })),
    schema: z.object({ paragraphs: z.array(z.string()) }),
  });
  const all = await Promise.all(answer.paragraphs.map((text) => paragraph(text, 1500)));
  const paragraphs = all.filter(Boolean).slice(0, most);
  if (paragraphs.length < least)
    throw new ProviderFailure(
      'malformed',
      `${writer.model} wrote too little`,
      `The ${kind} is proposed without it.`,
    );
  const body = paragraphs.map((text) => marker + text).join('\n');
  return `## ${heading}\n\n${body.trim()}\n\nWritten by ${writer.model}.\n`;
}
