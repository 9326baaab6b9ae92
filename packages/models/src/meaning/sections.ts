import { findSecrets, sha256Of } from '@wiki/core/extend';
import { parseMarkdown } from '@wiki/core/markdown';

/** Within the 512 tokens of the smallest common models, for English prose. */
const SECTION_CHARACTERS = 1500;
const LABEL_CHARACTERS = 200;

export interface Section {
  /** Of `text`. */
  hash: string;
  start: number;
  /** What the model is given. */
  text: string;
}

/** The text under each heading, in pieces that carry the title and the heading. No two are equal. */
export async function sectionsOf(title: string, content: string): Promise<Section[]> {
  // Blanked in the whole page, since a key can span two pieces, and in place, so that offsets hold.
  const secrets = new Set((await findSecrets(content)).map(({ value }) => value));
  const blanked = (text: string) =>
    [...secrets].reduce((rest, secret) => rest.replaceAll(secret, ' '.repeat(secret.length)), text);
  const safe = blanked(content);
  const { bodyStart, headings } = parseMarkdown(safe);

  const sections = new Map<string, Section>();
  const add = (heading: string, start: number, body: string) => {
    const label = [...new Set([blanked(title), heading])].filter(Boolean).join(' > ');
    const text = `${label.slice(0, LABEL_CHARACTERS)}\n\n${body.replaceAll('\r\n', '\n')}`
      .trim()
      .toWellFormed();
    const hash = sha256Of(text);
    if (text && !sections.has(hash)) sections.set(hash, { hash, start, text });
  };
  [{ text: '', bodyStart }, ...headings].forEach((heading, index) => {
    const end = headings[index]?.start ?? safe.length;
    for (let start = heading.bodyStart; start < end; ) {
      const piece = firstPiece(safe.slice(start, end));
      if (piece.trim()) add(heading.text, start + piece.search(/\S/), piece.trim());
      start += piece.length;
    }
  });
  if (sections.size === 0) add('', bodyStart, '');
  return [...sections.values()];
}

/** Ends at a paragraph if one ends in its second half, else at a line, else at a word. */
function firstPiece(text: string): string {
  if (text.length <= SECTION_CHARACTERS) return text;
  const most = text.slice(0, SECTION_CHARACTERS);
  const ends = ['\n\n', '\n\r\n', '\n', ' '].map((gap) => most.lastIndexOf(gap));
  return most.slice(
    0,
    ends.find((end) => end > SECTION_CHARACTERS / 2),
  );
}
