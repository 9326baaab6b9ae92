import { posix } from 'node:path';
import type { Answerer } from '../options.ts';
import { blocks, bullets, code, fenced, plain, shortened, titled } from '../prose.ts';
import { Failure } from '../wiki.ts';
import { directAnswers } from './direct-answers.ts';
import { readText } from './indexed-file.ts';
import type { Snapshot } from './local-wiki.ts';
import { noteLine, notesAbout } from './notes.ts';
import { type Hit, rankPassages, type Sought, weightIn } from './ranking.ts';

const PASSAGES = 7;
const QUOTED_LINES = 16;
const QUOTED_CHARACTERS = 900;
const LINE_CHARACTERS = 300;

/** Grows outwards from the line that holds most of the question, towards what holds more. */
function bestLines(lines: string[], sought: Sought[]): [from: number, to: number] {
  const scores = lines.map((line) => weightIn(line, sought));
  const sum = (from: number, to: number) =>
    scores.slice(Math.max(from, 0), to).reduce((a, b) => a + b, 0);
  let from = scores.indexOf(Math.max(...scores));
  let to = from + 1;
  while (to - from < Math.min(QUOTED_LINES, lines.length)) {
    const upwards = to === lines.length || (from > 0 && sum(from - 4, from) > sum(to, to + 4));
    const grown = upwards ? lines.slice(from - 1, to) : lines.slice(from, to + 1);
    if (grown.join('\n').length > QUOTED_CHARACTERS) break;
    if (upwards) from--;
    else to++;
  }
  while (to - from > 1 && !lines[from]?.trim()) from++;
  while (to - from > 1 && !lines[to - 1]?.trim()) to--;
  return [from, to];
}

interface Quotation {
  place: string;
  text: string;
  markdown: string;
}

async function quotation(
  root: string,
  { file, passage }: Hit,
  sought: Sought[],
): Promise<Quotation[]> {
  const text = (await readText(root, file.path)) ?? '';
  const whole = text.split('\n').slice(passage.start - 1, passage.end);
  if (whole.length === 0) return [];
  const lines = whole.map((line) =>
    shortened(line, file.role === 'document' ? QUOTED_CHARACTERS : LINE_CHARACTERS),
  );
  const [from, to] = bestLines(lines, sought);
  const place = `${file.path}:${passage.start + from}-${passage.start + to - 1}`;
  const quoted = lines.slice(from, to).join('\n');
  const language = posix.extname(file.path).replace(/\W/g, '');
  const markdown = `### ${code(place)}${passage.label && ` ${plain(passage.label)}`}\n\n${fenced(quoted, language)}`;
  return [{ place, text: quoted, markdown }];
}

/** A model's answer, if there is one, and what to say of it above the passages. */
async function modelAnswer(question: string, quotations: Quotation[], answer?: Answerer) {
  if (!answer || quotations.length === 0) return { remark: ' No model has read them.' };
  const given = await answer(question, quotations);
  if ('problem' in given)
    return { remark: ` There is no written answer: ${plain(given.problem)}.` };
  const statements = given.statements.map(
    ({ text, places }) => `${text} (${places.map(code).join(', ')})`,
  );
  return {
    remark: '',
    text: `## Answer\n\nWritten by ${plain(given.model)} from the passages below.\n\n${bullets(statements)}`,
  };
}

export async function answerLocally(
  { name, root, repository, notes }: Snapshot,
  question: string,
  answer?: Answerer,
): Promise<string> {
  const direct = directAnswers(question, repository);
  if (!direct.rest) return direct.text;
  const { hits, sought } = rankPassages(direct.rest, repository.files, direct.text ? 4 : PASSAGES);
  if (hits.length === 0 && !direct.text) {
    throw new Failure(
      'NO_CONTENT',
      `No tracked file of ${name} has those words. Try the names that the code would use, or list_code_wiki_topics.`,
    );
  }
  const quotations = (await Promise.all(hits.map((hit) => quotation(root, hit, sought)))).flat();
  const written = await modelAnswer(question, quotations, answer);
  const decisions = notesAbout(
    notes,
    hits.map(({ file }) => file.path),
  );
  return blocks(
    direct.text,
    written.text,
    titled('## Decisions about this code', bullets(decisions.map(noteLine), 5)),
    titled(
      `## Evidence\n\nPassages that share the question's words, best first.${written.remark}`,
      blocks(...quotations.map(({ markdown }) => markdown)),
    ),
  );
}
