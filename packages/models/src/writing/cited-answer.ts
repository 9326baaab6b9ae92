import * as z from 'zod';
import { ProviderFailure } from '../providers/failure.ts';
import type { Writer } from '../providers/writer.ts';
import { paragraph } from './generated.ts';

const MOST_STATEMENTS = 8;
/** `file.ts:10` or `file.ts:10-20`, but not the port of a URL or a numeric address. */
const CITATION = /(?<![\w@./:-])([\w@.][\w@./-]*\.[a-z]\w*):(\d+)(?:[-–](\d+))?/gi;

const TASK =
  'The first source is a question about a code repository. The others are passages of it. Answer from the passages alone, in a few statements of one or two sentences. For each, list the ids of the passages that support it, and keep those ids out of its text. If the passages do not answer the question, give no statements.';

const schema = z.object({
  statements: z.array(z.object({ text: z.string(), passages: z.array(z.string()) })),
});

export interface Passage {
  /** `file:from-to`. */
  place: string;
  text: string;
}

function isWithin({ place }: Passage, file: string, from: number, to: number): boolean {
  const [, path, first, last] = /^(.*):(\d+)-(\d+)$/.exec(place) ?? [];
  return `/${path}`.endsWith(`/${file}`) && from >= Number(first) && to <= Number(last);
}

/** A citation that was not retrieved is dropped, and so is a statement that has no other, or holds it in its text. */
export async function citedAnswer(
  question: string,
  passages: Passage[],
  writer: Writer,
): Promise<
  { model: string; statements: { text: string; places: string[] }[] } | { problem: string }
> {
  const sources = [
    { id: 'question', text: question },
    ...passages.map(({ place, text }) => ({ id: place, text })),
  ];
  let answer: z.infer<typeof schema>;
  try {
    answer = await writer.ask({ task: TASK, sources, schema });
  } catch (error) {
    if (error instanceof ProviderFailure) return { problem: error.reason };
    throw error;
  }
  const statements = [];
  for (const statement of answer.statements) {
    const places = passages
      .map(({ place }) => place)
      .filter((place) => statement.passages.includes(place));
    const text = await paragraph(statement.text, 600);
    const isGrounded = [...text.matchAll(CITATION)].every(([whole, file = '', from, to = from]) =>
      passages.some(
        (passage) =>
          passage.text.includes(whole) || isWithin(passage, file, Number(from), Number(to)),
      ),
    );
    if (text && isGrounded && places.length > 0) statements.push({ text, places });
  }
  return statements.length > 0
    ? { model: writer.model, statements: statements.slice(0, MOST_STATEMENTS) }
    : { problem: `${writer.model} found no answer in them` };
}
