import { scrubSecrets } from '@wiki/core/extend';

/** A model's text as one paragraph that a page can hold, with no credential and no image to fetch. */
export async function paragraph(text: string, characters: number): Promise<string> {
  const line = (await scrubSecrets(text))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[#>\s]+|!+(?=\[)/g, '')
    .trim();
  const cut = line.length > characters ? `${line.slice(0, characters - 1)}…` : line;
  return cut.toWellFormed();
}
