// Compares the headings and links that the wiki reads with those in a specification's expected HTML.
// Usage: tsx --conditions=@wiki/source bench/src/markdown-examples.ts EXAMPLES.json
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parseMarkdown } from '@wiki/core/markdown';

interface Example {
  example: number;
  section: string;
  markdown: string;
  html: string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

const unescapeHtml = (html: string) =>
  html.replace(/&(amp|lt|gt|quot);/g, (entity, name: string) => ENTITIES[name] ?? entity);

/** The specifications percent-encode a destination, and the wiki keeps it as written. */
const decodePercents = (url: string) =>
  url.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );

function expectedHeadings({ markdown, html }: Example): string[] {
  return [...html.matchAll(/<h([1-6])>(.*?)<\/h\1>/gs)]
    .filter(([element]) => !markdown.includes(element))
    .map(([, level, inside = '']) => {
      const text = unescapeHtml(inside.replace(/<[^>]*>/g, ''));
      return `${level} ${text.replace(/\s+/g, ' ').trim()}`;
    });
}

/** Tags that the example itself wrote as HTML are no Markdown links. */
function expectedTargets({ markdown, html }: Example): string[] {
  return [...html.matchAll(/<(?:a href|img src)="([^"]*)"/g)]
    .filter(([tag]) => !markdown.includes(tag))
    .map(([, url = '']) => decodePercents(unescapeHtml(url).replace(/[#?].*/s, '')))
    .filter(Boolean);
}

/** A definition leaves no trace in the HTML until it is used, and may then leave many. */
function compareLinks(example: Example, content: string): string[] {
  const unmatched = expectedTargets(example);
  const defined = new Set<string>();
  const differences: string[] = [];
  for (const link of parseMarkdown(content).links) {
    const target = decodePercents(link.target);
    if (link.kind === 'definition') defined.add(target);
    else if (unmatched.includes(target)) unmatched.splice(unmatched.indexOf(target), 1);
    else differences.push(`extra ${link.kind} link ${target}`);
  }
  const missed = unmatched.filter((target) => !defined.has(target));
  return [...differences, ...missed.map((target) => `missed link ${target}`)];
}

function compareHeadings(example: Example, content: string): string[] {
  const found = parseMarkdown(content).headings.map(({ level, text }) => `${level} ${text}`);
  const expected = expectedHeadings(example);
  if (isDeepStrictEqual(found, expected)) return [];
  return [`headings ${JSON.stringify(found)}, expected ${JSON.stringify(expected)}`];
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Give a JSON file of examples: [{example, section, markdown, html}, …].');
  process.exit(2);
}
const examples: Example[] = JSON.parse(readFileSync(file, 'utf8'));

for (const [subject, compare] of [
  ['Headings', compareHeadings],
  ['Links', compareLinks],
] as const) {
  const reports = examples.flatMap((example) => {
    const forms = [example.markdown, `\uFEFF${example.markdown.replaceAll('\n', '\r\n')}`];
    const differences = new Set(forms.flatMap((content) => compare(example, content)));
    if (differences.size === 0) return [];
    return `  ${example.example} (${example.section}): ${[...differences].join('; ')}`;
  });
  const agreeing = examples.length - reports.length;
  console.log(
    `${subject}: ${agreeing} of ${examples.length} agree, as given and with BOM and CRLF`,
  );
  for (const report of reports) console.log(report);
}
