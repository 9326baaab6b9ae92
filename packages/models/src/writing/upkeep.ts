import { formatRef } from '@wiki/core/api';
import type { ProseWriter } from '@wiki/memory';
import * as z from 'zod';
import { ProviderFailure } from '../providers/failure.ts';
import type { Writer } from '../providers/writer.ts';
import { paragraph } from './generated.ts';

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

const schema = z.object({ paragraphs: z.array(z.string()) });

/** Markdown for a page that upkeep is about to propose. Whoever decides on it learns why any is missing. */
export const upkeepProse =
  (writer: Writer): ProseWriter =>
  async ({ kind, sources: records }) => {
    const { task, heading, least, most, marker } = KINDS[kind];
    const missing = (reason: string) => `No ${heading.toLowerCase()} could be written: ${reason}.`;
    const sources = records.map((record) => ({ id: formatRef(record), text: record.content }));
    try {
      const answer = await writer.ask({ task, sources, schema });
      const all = await Promise.all(answer.paragraphs.map((text) => paragraph(text, 1500)));
      const lines = all
        .filter(Boolean)
        .slice(0, most)
        .map((text) => marker + text);
      if (lines.length < least) return missing(`${writer.model} wrote too little`);
      return `## ${heading}\n\n${lines.join('\n').trim()}\n\nWritten by ${writer.model}.`;
    } catch (error) {
      return missing(error instanceof ProviderFailure ? error.reason : 'the call was cut short');
    }
  };
