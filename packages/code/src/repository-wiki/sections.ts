import { distance } from 'fastest-levenshtein';
import { Failure, type Section, type Wiki } from './wiki.ts';

const OTHERS = 8;

const folded = (title: string) =>
  title
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^#+\s+|^\.\/|`|\/$/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** The section that a title names, and the others that it could have meant. */
export function findSection(wiki: Wiki, title: string, partly: boolean) {
  const all = [...wiki.sections, ...(wiki.unlisted ?? [])];
  const wanted = folded(title);
  const exact =
    all.find((each) => each.title === title) ?? all.find((each) => folded(each.title) === wanted);
  if (exact) return { section: exact, others: [] };

  const words = wanted.split(' ');
  const tests = [
    (name: string) => name.endsWith(`/${wanted}`) || name.replace(/^.*\/|\.\w+$/g, '') === wanted,
    (name: string) => name.includes(wanted),
    (name: string) => words.every((word) => name.includes(word)),
  ];
  const matches = partly
    ? tests.flatMap((test) => all.filter((each) => test(folded(each.title))))
    : [];
  const [section, ...others] = new Set(matches);
  if (section) return { section, others: others.slice(0, OTHERS).map((other) => other.title) };

  const nearest = all
    .map((each) => ({ title: each.title, distance: distance(wanted, folded(each.title)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 5)
    .map((each) => JSON.stringify(each.title));
  throw new Failure(
    'NO_CONTENT',
    `No section has that title. The nearest are ${nearest.join(', ')}; read_wiki_structure lists them all.`,
  );
}

/** The start of the whole wiki: at least `length` characters of it, if it has so many. */
export async function readUpTo(sections: Section[], length: number): Promise<string> {
  let text = '';
  for (const section of sections) {
    if (text.length > length) break;
    text += `${(await section.read()).trimEnd()}\n\n`;
  }
  return text;
}

export function topicList({ title, sections }: Wiki): string {
  const top = sections.reduce((least, { level }) => Math.min(least, level), Infinity);
  const lines = sections.map(
    ({ title, level, summary }) =>
      `${'  '.repeat(level - top)}- ${title}${summary && `: ${summary}`}`,
  );
  return `# ${title}\n\n${lines.join('\n')}\n`;
}
