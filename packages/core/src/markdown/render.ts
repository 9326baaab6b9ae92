import { slug } from 'github-slugger';
import type { Env, MarkdownIt } from 'markdown-it';
import { createParser } from './syntax.ts';
import type { WikiLink } from './wiki-link.ts';

export interface RendererOptions {
  /** The address of the page that a wiki link names, without the heading's anchor. */
  wikiHref: (link: WikiLink, env: Env | undefined) => string;
}

/**
 * A markdown-it that reads a page's body exactly as `parseMarkdown` does. Raw HTML is recognised
 * but shown as text, and comments are dropped, so its output needs no sanitising.
 */
export function createRenderer({ wikiHref }: RendererOptions): MarkdownIt {
  const md = createParser();
  const { escapeHtml } = md.utils;
  const { rules } = md.renderer;
  const asText = (html = '') => escapeHtml(html.replace(/^\s*<!--[\s\S]*?-->/, ''));

  rules.html_inline = (tokens, index) => asText(tokens[index]?.content);
  rules.html_block = (tokens, index) => {
    const text = asText(tokens[index]?.content).trim();
    return text && `<p>${text}</p>\n`;
  };
  rules.wiki_link = (tokens, index, _options, env) => {
    const token = tokens[index];
    if (!token) return '';
    const link = token.meta as unknown as WikiLink;
    const page = link.target && wikiHref(link, env);
    const href = link.heading ? `${page}#${slug(link.heading)}` : page;
    const label = escapeHtml(token.content);
    if (!md.validateLink(href)) return label;
    return `<a class="wiki-link" href="${escapeHtml(href)}">${label}</a>`;
  };
  return md;
}
