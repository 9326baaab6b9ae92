import { analyseText, dilution, isStopWord, rarity, saturate } from '@wiki/core/extend';
import { isAuxiliary } from './file-roles.ts';
import { frequency, type Passage, termsOf } from './passages.ts';
import type { SourceFile } from './repository.ts';

const PER_FILE = 2;
const RERANKED = 200;

/** A term of the question, with how much finding it says. */
export interface Sought {
  hash: number;
  weight: number;
}

export interface Hit {
  file: SourceFile;
  passage: Passage;
  score: number;
}

function questionTerms(question: string): Sought[] {
  const words = analyseText(question);
  const telling = words.filter(({ spelling }) => !isStopWord(spelling));
  const weights = new Map<number, number>();
  for (const { parts } of telling) {
    for (const part of parts)
      if (!isStopWord(part.spelling)) weights.set(part.term.hash, 0.6 / Math.sqrt(parts.length));
  }
  for (const { term } of telling.length > 0 ? telling : words) weights.set(term.hash, 1);
  // A question says "trie router" where the code says `TrieRouter`.
  for (const [at, { spelling }] of words.entries()) {
    const next = words[at + 1]?.spelling;
    const [joined] = next && !isStopWord(spelling) ? analyseText(`${spelling}_${next}`) : [];
    if (joined && !weights.has(joined.term.hash)) weights.set(joined.term.hash, 0.4);
  }
  return [...weights].map(([hash, weight]) => ({ hash, weight }));
}

/** Tests and examples repeat the words of the code that they use, and would crowd it out. */
function standing({ path, role, weight }: SourceFile, question: string): number {
  if (role === 'test') return /\b(test|spec)(s|ed|ing)?\b/i.test(question) ? 1.1 : 0.55;
  if (/(^|\/)(change(s|log)|history|news)\b/i.test(path) && role === 'document') return 0.6;
  if (role === 'document') return 1;
  return (role === 'other' || isAuxiliary(path) ? 0.7 : 1) + Math.min(weight, 15) / 100;
}

/** BM25 over passages, with credit for the words of a file's path and of a symbol's name. */
export function rankPassages(question: string, files: SourceFile[], limit: number) {
  const all = files.flatMap(({ passages }) => passages);
  const averageLength = all.reduce((sum, { length }) => sum + length, 0) / all.length;
  const sought = questionTerms(question).flatMap(({ hash, weight }) => {
    const holders = all.reduce((count, { terms }) => count + Math.sign(frequency(terms, hash)), 0);
    const isInPath = () => files.some(({ pathTerms }) => frequency(pathTerms, hash));
    return holders > 0 || isInPath()
      ? [{ hash, weight: weight * rarity(holders, all.length) }]
      : [];
  });

  const hits: Hit[] = [];
  for (const file of files) {
    const inPath = sought.map(({ hash }) => Math.sign(frequency(file.pathTerms, hash)));
    const factor = standing(file, question);
    for (const passage of file.passages) {
      // A few words that match say less than a paragraph that does, and a list of imports least.
      const diluted = dilution(Math.max(passage.length, averageLength / 2), averageLength);
      const isImports = file.outline?.imports.some(
        ({ line }) => line >= passage.start && line <= passage.end,
      );
      let score = 0;
      for (const [at, { hash, weight }] of sought.entries()) {
        score +=
          weight * (saturate(frequency(passage.terms, hash) / diluted) + 0.4 * (inPath[at] ?? 0));
      }
      if (score > 0)
        hits.push({
          file,
          passage,
          score: score * factor * (isImports && !passage.label ? 0.7 : 1),
        });
    }
  }

  const byScore = (a: Hit, b: Hit) => b.score - a.score;
  const best = hits.sort(byScore).slice(0, RERANKED);
  const spelled = new Set(
    question.replaceAll('::', '.').match(/[\w$]+(\.#?[\w$]+)+|\w+[A-Z_]\w*/g),
  );
  for (const hit of best) {
    const { label } = hit.passage;
    hit.score += 0.35 * standing(hit.file, question) * weightIn(label, sought);
    if (label.split(', ').some((name) => spelled.has(name))) hit.score *= 1.5;
  }
  const taken = new Map<SourceFile, number>();
  const varied = best.sort(byScore).filter(({ file }) => {
    const count = (taken.get(file) ?? 0) + 1;
    taken.set(file, count);
    return count <= PER_FILE;
  });
  return { hits: varied.slice(0, limit), sought };
}

/** How much of the question a text holds. */
export function weightIn(text: string, sought: Sought[]): number {
  const { terms } = termsOf(text);
  return sought.reduce((sum, { hash, weight }) => sum + (frequency(terms, hash) ? weight : 0), 0);
}
