import { createRenderer, type WikiLink } from '@wiki/core/markdown';
import { slug } from 'github-slugger';
import type { MarkdownIt, StateCore, Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { ALLOWED_TAGS } from './allowed-tags.ts';
import { renderInChunks } from './chunks.ts';

export interface Section {
  level: number;
  text: string;
  anchor: string;
}

export interface Rendered {
  /** Unsanitised HTML, cut between blocks so that a long page can be shown piece by piece. */
  chunks: string[];
  sections: Section[];
}

let renderer: MarkdownIt | undefined;

/** A leading `#` heading that only repeats `title` is left out, for a screen that shows that itself. */
export function renderBody(body: string, title?: string): Rendered {
  renderer ??= createSiteRenderer();
  const md = renderer;
  const env = {};
  let tokens = md.parse(body, env);
  if (tokens[0]?.tag === 'h1' && textOf(tokens[1]) === title) tokens = tokens.slice(3);

  const sections = tokens.flatMap((token, index) =>
    token.type === 'heading_open'
      ? {
          level: Number(token.tag[1]),
          text: textOf(tokens[index + 1]),
          anchor: String(token.attrGet('id')),
        }
      : [],
  );
  return {
    sections,
    chunks: renderInChunks(tokens, (part) => md.renderer.render(part, md.options, env)),
  };
}

/** The last two only wrap an `img`, which is shown without them. */
const KNOWN_TAGS = new Set([...ALLOWED_TAGS, 'picture', 'source']);

/** So that the `<T>` of `Vec<T>`, or a script, is there to be read rather than silently dropped. */
const showUnknownTags = (html = '') =>
  html.replace(/<(?=\/?([a-z][^\s/<>]*))/gi, (bracket, name: string) =>
    KNOWN_TAGS.has(name.toLowerCase()) ? bracket : '&lt;',
  );

const textOf = (inline: Token | undefined): string =>
  (inline?.children ?? [])
    .map(({ type, content }) => (type === 'html_inline' || type === 'image' ? '' : content))
    .join('')
    .trim();

function createSiteRenderer(): MarkdownIt {
  const md = createRenderer({ wikiHref: () => '' });
  const { escapeHtml } = md.utils;
  const { rules } = md.renderer;
  md.disable('footnote_as_text').use(footnotes);
  md.core.ruler.push('github', addGithubExtensions);
  // This is not what makes raw HTML safe: sanitise.ts decides what reaches the document.
  rules.html_block = rules.html_inline = (tokens, index) => showUnknownTags(tokens[index]?.content);
  rules.wiki_link = (tokens, index) => {
    const token = tokens[index];
    if (!token) return '';
    const { target, heading } = token.meta as unknown as WikiLink;
    const page = target && ` data-wiki="${escapeHtml(target)}"`;
    const label = escapeHtml(token.content);
    return `<a href="#${escapeHtml(slug(heading))}"${page}>${label}</a>`;
  };
  return md;
}

/** Task lists, `> [!NOTE]` alerts, and column alignment without a style attribute. */
function addGithubExtensions({ tokens, Token }: StateCore): void {
  const html = (content: string) => Object.assign(new Token('html_inline', '', 0), { content });
  tokens.forEach((token, index) => {
    const alignment = token.attrGet('style');
    if (alignment) token.attrs = [['align', String(alignment).replace('text-align:', '')]];

    const [container, first] = [tokens[index - 2], token.children?.[0]];
    if (!container || first?.type !== 'text') return;
    const task = container.type === 'list_item_open' && /^\[([ xX])\] /.exec(token.content);
    if (task && first.content.startsWith(task[0])) {
      const state = task[1] === ' ' ? 'aria-label="To do"' : 'aria-label="Done" checked';
      first.content = first.content.slice(task[0].length);
      token.children?.unshift(html(`<input type="checkbox" ${state}> `));
      container.attrSet('class', 'task');
    }
    const alert =
      container.type === 'blockquote_open' &&
      /^\[!(note|tip|important|warning|caution)\]/i.exec(first.content);
    if (alert) {
      const kind = alert[1]?.toLowerCase();
      first.content = first.content.slice(alert[0].length);
      token.children?.unshift(html(`<strong class="alert-title">${kind}</strong>`));
      container.attrSet('class', `alert-${kind}`);
    }
  });
}
