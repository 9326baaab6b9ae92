import { isUtf8 } from 'node:buffer';
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS } from '../api/limits.ts';
import { causeOf, type LeftOut } from './report.ts';

export type FileText = { content: string; warning?: string } | Omit<LeftOut, 'file'>;

const UTF16_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const APPLE_DOUBLE_MARK = '00051607';

const refuse = (reason: string): FileText => ({ reason, markdown: true });

/** Synchronous, since four trips to the thread pool cost several times the read of a page. */
export function readText(source: string): FileText {
  let descriptor: number | undefined;
  try {
    // The file may have become a link or a pipe since the folder was listed.
    descriptor = openSync(source, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return refuse('It is not an ordinary file.');
    if (stats.size > LIMITS.pageBytes) {
      const limit = `${LIMITS.pageBytes / 2 ** 20} MiB`;
      return refuse(`It has ${stats.size} bytes, and a page may have at most ${limit}. Split it.`);
    }
    const bytes = readFileSync(descriptor);
    if (basename(source).startsWith('._') && bytes.toString('hex', 0, 4) === APPLE_DOUBLE_MARK) {
      return { reason: "It holds macOS's notes on another file.", markdown: false };
    }
    return decodeText(bytes);
  } catch (error) {
    return refuse(`It cannot be read: ${causeOf(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function decodeText(bytes: Buffer): FileText {
  const utf16 = UTF16_MARKS[bytes.toString('hex', 0, 2)];
  let content: string;
  try {
    content = new TextDecoder(utf16 ?? 'utf-8', { fatal: true, ignoreBOM: !utf16 }).decode(bytes);
  } catch {
    return refuse(
      utf16
        ? 'It starts like UTF-16 but is not valid UTF-16. Save it as UTF-8.'
        : `It is not valid UTF-8 (line ${firstBadLine(bytes)}), nor UTF-16 with a BOM. Save it as UTF-8.`,
    );
  }
  if (content.includes('\0')) {
    return refuse(
      'It holds NUL bytes, so it is binary, UTF-32, or UTF-16 without a BOM. Save it as UTF-8.',
    );
  }
  return utf16 ? { content, warning: 'Converted from UTF-16 to UTF-8.' } : { content };
}

function firstBadLine(bytes: Buffer): number {
  for (let line = 1, start = 0; ; line++) {
    const end = bytes.indexOf(10, start);
    if (end < 0 || !isUtf8(bytes.subarray(start, end))) return line;
    start = end + 1;
  }
}
