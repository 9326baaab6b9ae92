import { isUtf8 } from 'node:buffer';
import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { WikiError } from '../api/errors.ts';
import { joinPath } from '../api/paths.ts';
import { causeOf, type LeftOut } from './report.ts';

export const MARKDOWN_EXTENSION = /\.(?:md|markdown)$/i;
const SKIPPED = new Set(['.git', 'node_modules']);

export interface FoundFile {
  /** From the top of the folder, `/`-separated. */
  file: string;
  /** Where its bytes are, with links resolved. */
  source: string;
}

interface Walk {
  root: string;
  found: FoundFile[];
  leftOut: LeftOut[];
}

/** Every Markdown file under a folder. Whatever else is there goes to `leftOut`, with the reason. */
export async function findFiles(directory: string, leftOut: LeftOut[]): Promise<FoundFile[]> {
  try {
    const walk: Walk = { root: await realpath(directory), found: [], leftOut };
    await visitFolder(walk, '');
    return walk.found;
  } catch (error) {
    const isMissing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    throw new WikiError(
      isMissing ? 'NOT_FOUND' : 'VALIDATION',
      `Cannot import ${JSON.stringify(directory)}: ${causeOf(error)}. Give a folder that you can read.`,
      {},
      { cause: error },
    );
  }
}

async function visitFolder(walk: Walk, folder: string): Promise<void> {
  // As bytes, because a name that is not UTF-8 would otherwise come back altered.
  const entries = await readdir(join(walk.root, folder), {
    withFileTypes: true,
    encoding: 'buffer',
  });
  for (const entry of entries) {
    const file = joinPath(folder, entry.name.toString());
    try {
      const refusal = await visitEntry(walk, file, entry);
      if (refusal) walk.leftOut.push({ file, ...refusal });
    } catch (error) {
      const action = entry.isSymbolicLink() ? 'link cannot be followed' : 'folder cannot be read';
      walk.leftOut.push({
        file,
        reason: `The ${action}: ${causeOf(error)}.`,
        markdown: entry.isDirectory() || MARKDOWN_EXTENSION.test(file),
      });
    }
  }
}

type Refusal = Omit<LeftOut, 'file'> | undefined;

async function visitEntry(walk: Walk, file: string, entry: Dirent<Buffer>): Promise<Refusal> {
  const name = entry.name.toString();
  if (SKIPPED.has(name)) return { reason: `${name} is never imported.`, markdown: false };
  const markdown = MARKDOWN_EXTENSION.test(name);
  if (!isUtf8(entry.name) && (markdown || entry.isDirectory())) {
    return { reason: 'Its name is not UTF-8. Rename it.', markdown: true };
  }
  if (entry.isDirectory()) return void (await visitFolder(walk, file));

  let source = join(walk.root, file);
  if (entry.isSymbolicLink()) {
    source = await realpath(source);
    const refusal = await checkLink(walk.root, source, markdown);
    if (refusal) return refusal;
  } else if (markdown && !entry.isFile()) {
    return { reason: 'It is a pipe, socket or device, not a file.', markdown };
  }
  if (!markdown) return { reason: 'Not a Markdown file.', markdown };
  walk.found.push({ file, source });
  return undefined;
}

/** A link may only give a second name to a file that is imported anyway, so nothing leaks in. */
async function checkLink(root: string, target: string, markdown: boolean): Promise<Refusal> {
  const isFolder = (await stat(target)).isDirectory();
  const way = relative(root, target);
  const steps = way.split(sep);
  if (isAbsolute(way) || steps[0] === '..' || steps.some((step) => SKIPPED.has(step))) {
    return {
      reason: `It links to ${target}, which is outside what is imported. Copy that in to import it.`,
      markdown: markdown || isFolder,
    };
  }
  if (isFolder) {
    return { reason: 'It links to a folder that is imported under its own name.', markdown: false };
  }
  if (markdown && !MARKDOWN_EXTENSION.test(target)) {
    return { reason: `It links to ${way}, which is not a Markdown file.`, markdown };
  }
  return undefined;
}
