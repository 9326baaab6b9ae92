import GithubSlugger from 'github-slugger';
import createMarkdownIt, {
  type Env,
  type MarkdownIt,
  type StateBlock,
  type StateCore,
  type StateInline,
  type Token,
} from 'markdown-it';
import { blockRule } from './built-in-rule.ts';
import { clip } from './lines.ts';
import { limitParser } from './parser-limits.ts';
import { matchWikiLink, wikiLinkLabel } from './wiki-link.ts';

const HEADING_CHARACTERS = 2000;
const URL_CHARACTERS = 2000;
const INLINE_MARKUP = /[\\`*_~[<&\n]/;
const FOOTNOTE_LABEL = /\[\^[^\s[\]]+\]:/y;

/**
 * A markdown-it plugin for what the wiki adds to GFM: `wiki_link` tokens, whose `meta` is a
 * `WikiLink` and whose `content` is the label, and an `id` on each heading.
 */
export function wikiSyntax(md: MarkdownIt): void {
  const paragraph = blockRule('paragraph');
  limitParser(md);
  md.block.ruler.before('reference', 'footnote_as_text', (state, line, endLine) =>
    startsFootnote(state, line) ? paragraph(state, line, endLine, false) : false,
  );
  md.inline.ruler.after('image', 'wiki_link', wikiLinkRule);
  md.core.ruler.push('heading_anchors', addHeadingAnchors);
}

export function createParser(): MarkdownIt {
  const md = createMarkdownIt({ html: true, linkify: true }).use(wikiSyntax);
  // As in GFM, bare addresses are looked for last, in what is left as text, and may start `www.`.
  md.inline.ruler.disable('linkify');
  md.linkify.add('//', null).add('www.', {
    validate: (text, at, linkify) => {
      const length = linkify.testSchemaAt(
        `//www.${text.slice(at, at + URL_CHARACTERS)}`,
        'http:',
        0,
      );
      return Math.max(0, length - '//www.'.length);
    },
    normalize: (match) => {
      match.url = `http://${match.url}`;
    },
  });
  return md;
}

let headingParser: MarkdownIt | undefined;

/** What a browser would give as the text of a heading with this source; GitHub slugs that. */
export function headingText(source: string, references?: Env['references']): string {
  const start = clip(source, HEADING_CHARACTERS);
  if (!INLINE_MARKUP.test(start)) return start;
  headingParser ??= createParser();
  const tokens: Token[] = [];
  headingParser.inline.parse(start, headingParser, references ? { references } : {}, tokens);
  return tokens.map(visibleText).join('');
}

function visibleText({ type, content }: Token): string {
  if (type === 'softbreak' || type === 'hardbreak') return '\n';
  return type === 'html_inline' || type === 'image' ? '' : content;
}

function startsFootnote(state: StateBlock, line: number): boolean {
  FOOTNOTE_LABEL.lastIndex = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  return FOOTNOTE_LABEL.test(state.src);
}

function wikiLinkRule(state: StateInline, silent: boolean): boolean {
  // A silent call is looking for the end of a link's text, where these are only brackets.
  const match = silent ? undefined : matchWikiLink(state);
  if (!match) return false;
  const token = state.push('wiki_link', 'a', 0);
  token.meta = { ...match.link };
  token.content = wikiLinkLabel(match.link);
  state.pos = match.end;
  return true;
}

function addHeadingAnchors({ tokens, env }: StateCore): void {
  const slugger = new GithubSlugger();
  tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    const text = headingText(tokens[index + 1]?.content ?? '', env.references);
    token.attrSet('id', slugger.slug(text));
  });
}
