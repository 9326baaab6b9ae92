import type { StateInline } from 'markdown-it';

/** `[[target#heading|alias]]`. An absent part is empty. */
export interface WikiLink {
  target: string;
  /** A heading's text, or `^id` for a block. */
  heading: string;
  alias: string;
  embed: boolean;
}

export interface WikiLinkMatch {
  link: WikiLink;
  targetStart: number;
  end: number;
}

const WIKI_LINK = /(!?)\[\[([^[\]\n]{1,8192})\]\]/y;

/**
 * The wiki link at the parser's position. Its rule runs after those for links and images, and
 * never in a link's text, so `[[1]](url)` stays what CommonMark makes it.
 */
export function matchWikiLink(state: StateInline): WikiLinkMatch | undefined {
  if (state.linkLevel > 0) return undefined;
  WIKI_LINK.lastIndex = state.pos;
  const match = WIKI_LINK.exec(state.src);
  const end = WIKI_LINK.lastIndex;
  if (!match || end > state.posMax) return undefined;
  // Three deep, as in `[[[1, 2]]]`, they are only brackets.
  if (state.src[state.pos - 1] === '[' && state.src[end] === ']') return undefined;

  const [, bang = '', inside = ''] = match;
  // Tables need the bar escaped, and editors that write it so do it elsewhere too.
  const [destination, alias] = splitOnce(inside, /\\?\|/);
  const [target, heading] = splitOnce(destination, /#/);
  // Code binds tighter than a link, and an odd backtick opens a span that ends past the brackets.
  if (target.includes('`') || inside.split('`').length % 2 === 0) return undefined;

  const link = {
    target: target.trim(),
    heading: heading.trim(),
    alias: alias.trim(),
    embed: bang !== '',
  };
  if (!link.target && !link.heading) return undefined;
  const padding = target.length - target.trimStart().length;
  return { link, targetStart: state.pos + bang.length + 2 + padding, end };
}

export function wikiLinkLabel({ target, heading, alias }: WikiLink): string {
  return alias || [target, heading].filter(Boolean).join(' > ');
}

function splitOnce(text: string, separator: RegExp): [string, string] {
  const match = separator.exec(text);
  if (!match) return [text, ''];
  return [text.slice(0, match.index), text.slice(match.index + match[0].length)];
}
