import { posix } from 'node:path';
import { type Random, seeded, times } from './random.ts';

// Page n is the same in a corpus of any size, and links only to earlier pages nearby. So a larger
// corpus differs from a smaller one in its size alone.

export const AREA_PAGES = 1000;
const TOPIC_PAGES = 50;
const VOCABULARY_WORDS = 60_000;
/** Log-normal, like Microsoft's C++ documentation: a median of 1.8 kB and a mean of 4.6 kB. */
const SIZE = { median: 1600, spread: 1.35, most: 500_000 };

const COMMONEST = 'the to of a and is in for that with this or you be are if by on as it'.split(
  ' ',
);
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((first) =>
  [...'aeiou'].map((last) => first + last),
);

function coin(number: number): string {
  const rest = Math.floor(number / SYLLABLES.length);
  return `${SYLLABLES[number % SYLLABLES.length]}${rest > 0 ? coin(rest) : 'rnlkt'[number % 5]}`;
}

const vocabulary = [...COMMONEST, ...times(VOCABULARY_WORDS, (rank) => coin(rank + 100))];

export const areaOf = (index: number): string => `area-${Math.floor(index / AREA_PAGES)}`;

export const generatedPath = (index: number): string =>
  `${areaOf(index)}/topic-${Math.floor(index / TOPIC_PAGES)}/${coin(index + 5000)}`;

/** Writes about one subject: a few words of its own recur among those that everyone uses. */
export function writer(random: Random) {
  const subject = times(12, () => coin(100 + random.rank(VOCABULARY_WORDS * 10)));
  const word = () =>
    random.next() < 0.15 ? random.pick(subject) : vocabulary[random.rank(vocabulary.length)];
  const words = (count: number) => times(count, word).join(' ');
  const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
  const sentence = () => `${capital(words(random.between(7, 20)))}.`;
  const name = () => times(2, () => random.pick(subject)).join('_');
  return {
    words,
    sentence,
    name,
    title: () => capital(`${random.pick(subject)} ${words(random.between(1, 4))}`),
    paragraph: () => times(random.between(1, 4), sentence).join(' '),
  };
}

export function generatePage(index: number, characters?: number): string {
  const random = seeded(index);
  const { words, sentence, name, title, paragraph } = writer(random);
  const size =
    characters ?? Math.min(SIZE.most, SIZE.median * Math.exp(SIZE.spread * random.normal()));

  function link(): string {
    const target = generatedPath(Math.max(0, index - 1 - random.rank(AREA_PAGES)));
    if (random.next() < 0.1) return `[[${target}]]`;
    return `[${words(2)}](${posix.relative(posix.dirname(generatedPath(index)), target)}.md)`;
  }

  const lines = (line: () => string) => times(random.between(2, 5), line).join('\n');
  const blocks = [
    paragraph,
    paragraph,
    () => `## ${title()}\n\n${paragraph()}`,
    () => `${sentence()} Call \`${name()}\`, or see ${link()}.`,
    () => lines(() => `- ${random.next() < 0.4 ? link() : sentence()}`),
    () => `\`\`\`cpp\n${lines(() => `auto ${name()} = ${name()}(${random.rank(999)});`)}\n\`\`\``,
    () => `| Name | Meaning |\n|---|---|\n${lines(() => `| \`${name()}\` | ${words(6)} |`)}`,
  ];

  const heading = title();
  let content = [
    '---',
    `title: "${heading}"`,
    `description: "${sentence()}"`,
    `tags: [tag-${random.rank(200)}, kind-${random.rank(10)}]`,
    '---',
    `# ${heading}\n\n${paragraph()}\n`,
  ].join('\n');
  while (content.length < size) content += `\n${random.pick(blocks)()}\n`;
  return content;
}
