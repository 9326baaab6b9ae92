import pMap from 'p-map';
import { WikiError } from '../api/errors.ts';
import type { Caller } from '../api/operation.ts';
import { parseInput } from '../api/parse-input.ts';
import { joinPath, parsePath, parsePrefix } from '../api/paths.ts';
import { importPages } from '../api/writing.ts';
import { startPace } from '../pacing.ts';
import { unescapePath } from './file-names.ts';
import { type FoundFile, findFiles, MARKDOWN_EXTENSION } from './find-files.ts';
import { readText } from './read-file.ts';
import { byFile, causeOf, emptyReport, type FolderReport } from './report.ts';

/** Small enough that a server's other clients hardly wait, and far below the HTTP body limit. */
const GENTLE = { pages: 150, characters: 1_000_000, concurrency: 1 };
/** Each commit rewrites much of the indexes, so fewer are faster. The next are parsed while one is saved. */
const BULK = { pages: 400, characters: 2_500_000, concurrency: 3 };

export interface ImportOptions {
  /** The path under which the pages go. Default: the root. */
  into?: string;
  /** Also replace pages that were edited, moved or deleted since they were imported. */
  overwrite?: boolean;
  author?: string;
  comment?: string;
  /** Larger, overlapping batches, for a process that serves nobody else meanwhile. */
  bulk?: boolean;
  onProgress?(done: number, total: number): void;
}

interface PlannedFile extends FoundFile {
  path: string;
}

interface Batch {
  pages: { file: string; path: string; content: string; warning?: string }[];
  /** How many of the planned files are dealt with once it is saved. */
  done: number;
}

/** Saves a folder's Markdown files as pages. After a failure, running it again carries on. */
export async function importFolder(
  caller: Caller,
  directory: string,
  { into, bulk, onProgress, ...options }: ImportOptions = {},
): Promise<FolderReport> {
  const prefix = parsePrefix(into).path;
  const settings = parseInput(importPages.input, { ...options, pages: [] });
  const report = emptyReport();
  const planned = planPaths(await findFiles(directory, report.left_out), prefix, report);
  onProgress?.(0, planned.length);

  const save = async ({ pages, done }: Batch) => {
    const input = { ...settings, pages: pages.map(({ path, content }) => ({ path, content })) };
    const { results } = await caller.call(importPages, input).catch((error: unknown) => {
      // A page of control characters can fit the page limit and still outgrow a request.
      const isTooLarge = error instanceof WikiError && error.code === 'TOO_LARGE';
      if (!isTooLarge || pages.length > 1) throw error;
      return { results: [{ outcome: 'left_out' as const, messages: [error.message] }] };
    });
    for (const [index, { file, warning }] of pages.entries()) {
      const { outcome, messages } = results[index] ?? noAnswer(file);
      if (outcome === 'left_out') {
        report.left_out.push({ file, reason: messages.join(' '), markdown: true });
        continue;
      }
      report[outcome]++;
      if (warning && outcome !== 'unchanged') report.warnings.push({ file, message: warning });
      for (const message of messages) report.warnings.push({ file, message });
    }
    onProgress?.(done, planned.length);
  };

  const { concurrency, ...most } = bulk ? BULK : GENTLE;
  await pMap(readBatches(planned, most, report), save, { concurrency });
  report.left_out.sort(byFile);
  return report;
}

function noAnswer(file: string): never {
  throw new WikiError('UNAVAILABLE', `The wiki did not say what became of ${file}. Import again.`);
}

/**
 * Files that would be one page are all left out. Taking one would let a file added later replace
 * the page that its twin made in an earlier import.
 */
function planPaths(files: FoundFile[], prefix: string, report: FolderReport): PlannedFile[] {
  const byKey = new Map<string, PlannedFile[]>();
  for (const found of files.sort(byFile)) {
    try {
      const name = unescapePath(found.file.replace(MARKDOWN_EXTENSION, ''));
      const { path, key } = parsePath(joinPath(prefix, `${name}.md`));
      const twins = byKey.get(key) ?? [];
      twins.push({ ...found, path });
      byKey.set(key, twins);
    } catch (error) {
      report.left_out.push({ file: found.file, reason: causeOf(error), markdown: true });
    }
  }
  return [...byKey.values()].flatMap((twins) => {
    if (twins.length === 1) return twins;
    for (const [index, { file, path }] of twins.entries()) {
      const reason =
        `It clashes with ${twins[index === 0 ? 1 : 0]?.file}: both would be the page ${path}, ` +
        'as case, Unicode form and extension do not tell pages apart. Rename one.';
      report.left_out.push({ file, reason, markdown: true });
    }
    return [];
  });
}

async function* readBatches(
  planned: PlannedFile[],
  most: { pages: number; characters: number },
  report: FolderReport,
): AsyncGenerator<Batch> {
  const pace = startPace();
  let pages: Batch['pages'] = [];
  let characters = 0;
  for (const [index, { file, source, path }] of planned.entries()) {
    if (pace.due(256)) await pace.rest();
    const text = readText(source);
    if ('reason' in text) {
      report.left_out.push({ file, ...text });
      continue;
    }
    const isFull =
      pages.length === most.pages || characters + text.content.length > most.characters;
    if (isFull && pages.length > 0) {
      yield { pages, done: index };
      pages = [];
      characters = 0;
    }
    pages.push({ file, path, ...text });
    characters += text.content.length;
  }
  yield { pages, done: planned.length };
}
