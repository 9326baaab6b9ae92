import { type Corpus, readPage } from './corpus.ts';
import { type Random, times } from './random.ts';

/** Enough prose to draw from, and cheap to scan in the load test's one client process. */
const OPENING_CHARACTERS = 5000;
const ATTEMPTS = 1000;

const QUESTIONS: ((phrase: () => string) => string)[] = [
  (phrase) => `How do I use ${phrase()} with ${phrase()}?`,
  (phrase) => `What is the difference between ${phrase()} and ${phrase()}?`,
  (phrase) => `Why does ${phrase()} fail when ${phrase()}?`,
  (phrase) => `What does ${phrase()} mean for ${phrase()}?`,
  (phrase) => `When should I change ${phrase()} to get ${phrase()}?`,
  (phrase) => `Where is ${phrase()} described?`,
];

/** Draws queries from the prose of random pages. None is given twice, so no cache can help. */
export function queriesFrom(corpus: Corpus, random: Random) {
  const asked = new Set<string>();

  function fresh(compose: (words: string[]) => string): string {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const prose = readPage(corpus, random.pick(corpus.paths))
        .slice(0, OPENING_CHARACTERS)
        .replace(/^---.*?\n---|```.*?(```|$)|\]\(.*?\)/gs, ' ');
      const words = prose.match(/(?<![\p{L}\d_])\p{L}{2,30}(?![\p{L}\d_])/gu) ?? [];
      if (words.filter(isKeyword).length < 10) continue;
      const query = compose(words);
      if (!asked.has(query)) {
        asked.add(query);
        return query;
      }
    }
    throw new Error(`${corpus.name} has too little prose to draw new queries from.`);
  }

  const isKeyword = (word: string) => word.length > 4;

  const keywords = (count = random.between(2, 3)) =>
    fresh((words) => times(count, () => random.pick(words.filter(isKeyword))).join(' '));

  const question = () =>
    fresh((words) =>
      random.pick(QUESTIONS)(() => {
        const start = words.indexOf(random.pick(words.filter(isKeyword)));
        return words.slice(start, start + random.between(2, 3)).join(' ');
      }),
    );

  return { keywords, question };
}
