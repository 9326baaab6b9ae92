export function shortened(text: string, characters: number): string {
  if (text.length <= characters) return text;
  const space = text.lastIndexOf(' ', characters);
  return `${text.slice(0, space > characters / 2 ? space : characters).toWellFormed()}…`;
}

const NOT_PROSE = /^\s*([#<|@=[!]|[-*_]{3}|[-*+] |\.\. |:\w)/;

/** The first paragraph of a document or doc comment that says something, on one line. */
export function firstParagraph(text: string, characters: number): string {
  const paragraphs = text
    .slice(0, 20_000)
    .replaceAll('\r\n', '\n')
    .replace(/^\s*(```|~~~)[\s\S]*?^\s*\1|<!--[\s\S]*?-->|<details>[\s\S]*?<\/details>/gm, '')
    .replace(
      /^@(module|file|fileoverview|description|brief)\b ?|^#+ .*|^.+\n(={3,}|-{3,}|~{3,})$/gm,
      '\n',
    )
    .split(/\n\s*\n|\n(?=@)/);
  const prose = paragraphs.find((each) => /\p{L}/u.test(each) && !NOT_PROSE.test(each)) ?? '';
  const line = prose
    .replace(/\{@link ([^}]*)\}|!?\[([^\]]*)\]\([^)]*\)/g, '$1$2')
    .replace(/^> ?/gm, '');
  return shortened(line.replace(/\s+/g, ' ').trim(), characters);
}

const longestTicks = (text: string) =>
  (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);

export function code(text: string): string {
  const ticks = '`'.repeat(longestTicks(text) + 1);
  const space = ticks.length > 1 ? ' ' : '';
  return `${ticks}${space}${text.replace(/\s+/g, ' ')}${space}${ticks}`;
}

export function fenced(text: string, language = ''): string {
  const fence = '`'.repeat(Math.max(3, longestTicks(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Text that is not Markdown, such as a commit's subject, made safe to stand in it. */
export const plain = (text: string): string => text.replace(/[\\[\]<*|]/g, '\\$&');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The first few, and how many more there are. */
export function some(items: string[], limit: number, separator = ', '): string {
  const rest = items.length - limit;
  return [...items.slice(0, limit), ...(rest > 0 ? [`and ${rest} more`] : [])].join(separator);
}

export const bullets = (items: string[], limit = Infinity): string =>
  items.length > 0 ? `- ${some(items, limit, '\n- ')}` : '';

/** Nothing when there is no body. */
export const titled = (heading: string, body: string): string => body && `${heading}\n\n${body}`;

export const blocks = (...parts: (string | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');
