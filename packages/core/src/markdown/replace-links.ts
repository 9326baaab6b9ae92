import type { SourceLink } from './document.ts';

export interface LinkReplacement {
  link: SourceLink;
  /** A plain path, with nothing escaped. */
  target: string;
}

const BREAKS_WIKI_LINK = /[[\]#|`\p{Cc}]|^\s|[\s\\]$/gu;
// What ends a destination, starts an escape, code or a cell, or would be read as a URL's scheme.
const BREAKS_DESTINATION = /[%#?<>[\]\\|`"\p{Cc}]|[^\S ]|^ | $|&(?=#?\w+;)|:(?<=^[^/]*)/gu;
const BREAKS_BARE_DESTINATION = /[ ()]/g;
// A destination on a line of its own must not look like a rule, a fence or HTML.
const STARTS_BLOCK = /^[!*+=_~-]/;

/** Whether `[[target]]` names exactly this text, with no percent escapes. */
export function canBeWikiTarget(target: string): boolean {
  return target !== '' && target.search(BREAKS_WIKI_LINK) < 0;
}

/** Repoints links that `parseMarkdown(content)` found, changing nothing but their targets. */
export function replaceLinkTargets(
  content: string,
  replacements: readonly LinkReplacement[],
): string {
  let result = '';
  let copied = 0;
  for (const { link, target } of replacements.toSorted((a, b) => a.link.start - b.link.start)) {
    if (link.start < copied)
      throw new RangeError(`Two new targets for a link on line ${link.line}`);
    const text = link.kind === 'wiki' ? asWikiTarget(target) : asDestination(target, link);
    const before = content.slice(copied, link.start);
    const startsLine = /[\r\n][ \t>]*<?$/.test(before.slice(-100));
    result += before + (startsLine ? text.replace(STARTS_BLOCK, percentEncode) : text);
    copied = link.end;
  }
  return result + content.slice(copied);
}

function asWikiTarget(target: string): string {
  if (canBeWikiTarget(target)) return target;
  return target.replaceAll('%', '%25').replace(BREAKS_WIKI_LINK, percentEncode);
}

function asDestination(target: string, { bracketed, target: old }: SourceLink): string {
  let text = target.replace(BREAKS_DESTINATION, percentEncode);
  if (!bracketed) text = text.replace(BREAKS_BARE_DESTINATION, percentEncode);
  if (old.includes('%20')) text = text.replaceAll(' ', '%20');
  if (/%[89a-f][\da-f]/i.test(old)) text = text.replace(/\P{ASCII}+/gu, percentEncode);
  return text;
}

/** Unlike encodeURIComponent, this spares no character. */
function percentEncode(text: string): string {
  const asEscape = (byte: number) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return Array.from(new TextEncoder().encode(text), asEscape).join('');
}
