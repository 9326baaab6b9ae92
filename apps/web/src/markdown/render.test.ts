import { parseMarkdown, readFrontmatter } from '@wiki/core/markdown';
import { expect, test } from 'vitest';
import { frontmatterOf } from './frontmatter.ts';
import { renderBody } from './render.ts';

test('headings get the anchors that the server gives them', () => {
  const page = '# A `b`\n\n## Again\n\n## Again\n\n## 設計 [[x|y]]\n';
  expect(renderBody(page).sections.map(({ anchor }) => anchor)).toEqual(
    parseMarkdown(page).headings.map(({ anchor }) => anchor),
  );
});

test('a long page is cut between blocks, and never inside a raw element', () => {
  const text = 'Some words of a paragraph.\n\n'.repeat(1500);
  const { chunks } = renderBody(`${text}<details>\n\n${text}</details>\n\n${text}`);
  expect(chunks.length).toBeGreaterThan(4);
  expect(chunks.find((chunk) => chunk.includes('<details>'))).toContain('</details>');
  expect(chunks.join('').match(/<p>/g)).toHaveLength(4500);
});

test.each([
  '---\na: 1\n---\nbody',
  '\uFEFF---  \r\na: 1\r\n--- \r\nbody\r\n---\r\n',
  '---\na: |\n  ---\n...\nbody',
  '---\na: 1\n---',
  '+++\na = """\n---\n"""\n+++\nbody',
  '---\ntitle: ADR-1: Storage\n---\nbody',
  '---\nprose between rules\n---\n',
  '\uFEFF# Title',
])('finds the body of %j where the server does', async (content) => {
  const expected = readFrontmatter(content);
  expect(await frontmatterOf(content, expected.fields)).toEqual(expected);
});

test('a very long list goes on with its numbers, and a very long table under its head', () => {
  const list = renderBody('7. item\n'.repeat(5000)).chunks;
  expect(list[1]).toMatch(new RegExp(`^<ol start="${7 + list[0].match(/<li>/g).length}"><li>`));
  expect(list.join('').match(/<li>/g)).toHaveLength(5000);

  const table = renderBody(`| head |\n|-|\n${'| cell |\n'.repeat(5000)}`).chunks;
  expect(table.length).toBeGreaterThan(1);
  for (const chunk of table) expect(chunk).toMatch(/^<table>\s*<thead>.*head.*<tbody>\s*<tr>/s);
  expect(table.join('').match(/<td>/g)).toHaveLength(5000);
});

test('what only looks like a tag stays readable', () => {
  expect(renderBody('A Vec<T> in <kbd>x</kbd>').chunks).toEqual([
    '<p>A Vec&lt;T> in <kbd>x</kbd></p>\n',
  ]);
});
