import { createReadStream } from 'node:fs';
import { asWikiError, type Fields, LIMITS, WikiError } from '@wiki/core/api';

/** UTF-16 may take twice the room that the page will. */
const MOST_BYTES = 2 * LIMITS.pageBytes + 2;

/** A page's text from a file, or from stdin when there is none or it is `-`. */
export async function readContent(file: string | undefined): Promise<string> {
  if (file === undefined && process.stdin.isTTY)
    throw new WikiError('VALIDATION', 'Name a file, or pipe the text in.');
  const [name, source] =
    file === undefined || file === '-'
      ? ['Standard input', process.stdin]
      : [file, createReadStream(file)];
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_BYTES) break;
    }
  } catch (error) {
    throw new WikiError('VALIDATION', `${name} cannot be read: ${asWikiError(error).message}`);
  }
  if (size > MOST_BYTES)
    throw new WikiError('TOO_LARGE', `${name} is over the 8 MiB limit of a page.`);
  const { decodeText } = await import('@wiki/core/folders');
  const text = decodeText(Buffer.concat(chunks));
  if ('reason' in text) throw new WikiError('VALIDATION', `${name}: ${text.reason}`);
  return text.content;
}

export function parseFields(pairs: string[]): Fields {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name === undefined)
        throw new WikiError('VALIDATION', `A field is written name=value, not ${pair}.`);
      return [name, value];
    }),
  );
}
