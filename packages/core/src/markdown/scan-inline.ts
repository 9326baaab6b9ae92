import type { Env, MarkdownIt, StateInline } from 'markdown-it';
import { type InlineRule, inlineRule } from './built-in-rule.ts';
import type { SourceLink } from './document.ts';
import { orText } from './parser-limits.ts';
import { createParser } from './syntax.ts';
import { matchWikiLink } from './wiki-link.ts';

/** A link whose offsets are within the text that was scanned. */
export type LinkSpan = Omit<SourceLink, 'line'>;

export interface Findings {
  links: LinkSpan[];
  tags: string[];
}

const LINK_OR_TAG = /\]\(|\[\[|<[^\s<>:@]+[:@]|:\/\/|www\.|\w@\w|(?:^|\s)#[^\s#]/;
const BARE_ADDRESS = /:\/\/|www\.|\w@\w/;
const PLAIN_TEXT = /[^[\]!<`\\#]+/y;
const TAG = /(?<=^|\s)#([\p{L}\p{N}_][\p{L}\p{M}\p{N}_/-]{0,199})/uy;
const ESCAPE_OR_SUFFIX = /\\.|&#?\w{1,32};|[#?]/g;

export const mayHoldLinkOrTag = (text: string): boolean => LINK_OR_TAG.test(text);

let scanner: MarkdownIt | undefined;
const getScanner = () => (scanner ??= createScanner());
const findingsOf = (state: StateInline) => state.env.findings as Findings;

/** The links, in source order, and the `#tags` of one paragraph, heading or table cell. */
export function scanInline(text: string, references: Env['references']): Findings {
  const md = getScanner();
  const findings: Findings = { links: [], tags: [] };
  const env = references ? { findings, references } : { findings };
  const state = new md.inline.State(text, md, env, []);
  const ignored = new state.Token('', '', 0);
  state.push = (_type, _tag, nesting) => {
    state.level += nesting;
    return ignored;
  };
  md.inline.tokenize(state);
  return findings;
}

/** The destination that starts at `from`, unless it names only a place in the same page. */
export function readDestination(
  text: string,
  from: number,
  kind: 'inline' | 'definition',
  embed: boolean,
): LinkSpan | undefined {
  const { helpers, utils } = getScanner();
  const destination = helpers.parseLinkDestination(text, from, text.length);
  if (!destination.ok) return undefined;
  const bracketed = text[from] === '<';
  const start = bracketed ? from + 1 : from;
  let source = text.slice(start, bracketed ? destination.pos - 1 : destination.pos);
  if (/[#?]/.test(destination.str)) {
    for (const match of source.matchAll(ESCAPE_OR_SUFFIX)) {
      if (!/^[#?]$/.test(utils.unescapeAll(match[0]))) continue;
      source = source.slice(0, match.index);
      break;
    }
  }
  if (!source) return undefined;
  const target = utils.unescapeAll(source);
  return { kind, embed, target, start, end: start + source.length, bracketed };
}

/** The parser's own rules decide what is a link; these wrappers add where it stands. */
function createScanner(): MarkdownIt {
  const md = createParser();
  md.normalizeLink = md.normalizeLinkText = (url) => url;
  md.validateLink = () => true;
  const { ruler, ruler2 } = md.inline;
  ruler.at('text', skipText);
  ruler.at('link', recordingDestination(inlineRule('link'), false));
  ruler.at('image', recordingDestination(inlineRule('image'), true));
  ruler.at('autolink', recordingAutolink(orText(inlineRule('autolink'))));
  ruler.at('wiki_link', recordWikiLink);
  ruler.push('tag', recordTag);
  ruler.disable(['newline', 'strikethrough', 'emphasis', 'entity']);
  ruler2.enableOnly([]);
  return md;
}

function skipText(state: StateInline, silent: boolean): boolean {
  const start = state.pos;
  state.pending = '';
  PLAIN_TEXT.lastIndex = start;
  if (!PLAIN_TEXT.test(state.src)) return false;
  state.pos = Math.min(PLAIN_TEXT.lastIndex, state.posMax);
  if (silent || state.linkLevel > 0) return true;
  const text = state.src.slice(start, state.pos);
  if (!BARE_ADDRESS.test(text)) return true;
  for (const { url, raw, index } of state.md.linkify.match(text) ?? []) {
    recordAddress(state, url, raw, start + index, false);
  }
  return true;
}

function recordingDestination(rule: InlineRule, embed: boolean): InlineRule {
  return (state, silent) => {
    if (silent) return rule(state, silent);
    const { links, tags } = findingsOf(state);
    const [bracket, linksBefore, tagsBefore] = [
      state.pos + Number(embed),
      links.length,
      tags.length,
    ];
    if (!rule(state, silent)) return false;
    tags.length = tagsBefore;
    // An image's description becomes plain text, links and all.
    if (embed) links.length = linksBefore;
    // A reference ends in a bracket, and is recorded at its definition.
    if (state.src[state.pos - 1] !== ')') return true;
    let from = state.md.helpers.parseLinkLabel(state, bracket, !embed) + 2;
    while (/[ \t\n]/.test(state.src.charAt(from))) from++;
    const link = readDestination(state.src, from, 'inline', embed);
    if (link) links.push(link);
    return true;
  };
}

function recordingAutolink(rule: InlineRule): InlineRule {
  return (state, silent) => {
    const start = state.pos + 1;
    if (!rule(state, silent)) return false;
    if (silent) return true;
    const address = state.src.slice(start, state.pos - 1);
    const url = address.includes(':') ? address : `mailto:${address}`;
    recordAddress(state, url, address, start, true);
    return true;
  };
}

function recordAddress(
  state: StateInline,
  url: string,
  source: string,
  start: number,
  bracketed: boolean,
): void {
  const withoutSuffix = (address: string) => address.replace(/[#?].*/s, '');
  const [target, end] = [withoutSuffix(url), start + withoutSuffix(source).length];
  findingsOf(state).links.push({ kind: 'inline', embed: false, target, start, end, bracketed });
}

function recordWikiLink(state: StateInline, silent: boolean): boolean {
  const match = silent ? undefined : matchWikiLink(state);
  if (!match) return false;
  const { target, embed } = match.link;
  const start = match.targetStart;
  const end = start + target.length;
  if (target)
    findingsOf(state).links.push({ kind: 'wiki', embed, target, start, end, bracketed: false });
  state.pos = match.end;
  return true;
}

function recordTag(state: StateInline, silent: boolean): boolean {
  if (silent || state.src[state.pos] !== '#') return false;
  TAG.lastIndex = state.pos;
  const tag = TAG.exec(state.src)?.[1];
  // `#123` and `#1-3` are numbers.
  if (!tag || !/\p{L}/u.test(tag)) return false;
  findingsOf(state).tags.push(tag);
  state.pos = TAG.lastIndex;
  return true;
}
