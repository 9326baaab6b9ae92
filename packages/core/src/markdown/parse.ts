import GithubSlugger from 'github-slugger';
import type { Heading, MarkdownDocument } from './document.ts';
import { readNames } from './field-names.ts';
import { findFrontmatter } from './frontmatter.ts';
import { clip, lineStarts, oneLine, withLineEnds } from './lines.ts';
import { type BodyLines, locateLinks } from './locate-links.ts';
import { type Blocks, scanBlocks } from './scan-blocks.ts';
import { headingText } from './syntax.ts';

const TITLE_CHARACTERS = 300;

/** Everything that the wiki reads from a page. Any text is a page, so this never throws. */
export function parseMarkdown(content: string): MarkdownDocument {
  const { block, ...frontmatter } = findFrontmatter(content);
  const { page, blocks } = scanBody(content, frontmatter.bodyStart);
  const headings = locateHeadings(page, blocks);
  const { links, tags } = locateLinks(page, blocks);
  const names = readNames(frontmatter.fields, block);
  const title = names.title ?? headings.find(({ level, text }) => level === 1 && text)?.text;
  return {
    ...frontmatter,
    ...(title && { title: clip(title, TITLE_CHARACTERS).trimEnd() }),
    tags: [...new Set([...names.tags, ...tags])],
    aliases: names.aliases,
    headings,
    links,
  };
}

/** The headings alone, for edits. */
export function parseHeadings(content: string, bodyStart = findFrontmatter(content).bodyStart) {
  const { page, blocks } = scanBody(content, bodyStart);
  return locateHeadings(page, blocks);
}

function scanBody(content: string, bodyStart: number): { page: BodyLines; blocks: Blocks } {
  const body = content.slice(bodyStart);
  const starts = lineStarts(body);
  const firstNumber = lineStarts(content.slice(0, bodyStart)).length;
  const page: BodyLines = {
    content,
    startOf: (line) => bodyStart + (starts[line] ?? body.length),
    numberOf: (line) => firstNumber + line,
  };
  return { page, blocks: scanBlocks(withLineEnds(body, '\n')) };
}

function locateHeadings(page: BodyLines, { headings, env }: Blocks): Heading[] {
  const slugger = new GithubSlugger();
  return headings.map(({ level, source, line, bodyLine, endLine }) => {
    const text = headingText(source, env.references);
    return {
      level,
      text: oneLine(text),
      anchor: slugger.slug(text),
      line: page.numberOf(line),
      start: page.startOf(line),
      bodyStart: page.startOf(bodyLine),
      end: page.startOf(endLine),
    };
  });
}
