import { isAbsolute } from 'node:path';
import {
  type Caller,
  type Fields,
  keyOf,
  operations,
  parseInput,
  parsePath,
  WikiError,
} from '@wiki/core/api';
import { editOf } from '@wiki/core/extend';
import { readFrontmatter } from '@wiki/core/markdown';
import { anchorsOf, entriesOf, listedAnchor, refusal } from '../anchor.ts';
import { type AnchoredNote, anchorOperations } from '../api.ts';
import type { Desk, Trees } from '../desk.ts';
import { UNRECORDED } from '../notices.ts';
import { holds, type PagePart, type Part } from './answers.ts';

// A client fingerprints outside the store's lock: it vets the anchors, writes, and then hands in
// their baselines. Cut short between the last two, it leaves an anchor unknown, never falsely fresh.

export interface Writer {
  wiki: Caller;
  desk: Desk;
  trees: Trees;
  /** The repository that a page's anchors are in, when the page does not say. */
  repositoryFor(path: string | undefined): Promise<string | null>;
}

/** The frontmatter that one write would leave, as far as it bears on anchors. */
async function fieldsAfter({ wiki }: Writer, draft: Part): Promise<Fields> {
  const { path, edits, content, section, anchors, fields } = draft;
  if (anchors) return { anchors };
  if (edits) {
    const update = parseInput(operations.updatePage.input, { path, edits });
    const before = await wiki.call(operations.getPage, { path: update.path });
    return readFrontmatter(editOf(update)(before.content)).fields;
  }
  const written = typeof content === 'string' && !section ? readFrontmatter(content).fields : {};
  return { ...written, ...Object(fields) };
}

/** Agents hold absolute paths. Rewrites a draft's that lie in the checkout, and tells if it did. */
export async function rootAnchors(writer: Writer, draft: Part): Promise<boolean> {
  const fields: Fields = Object(draft.fields);
  const entries = entriesOf({ anchors: draft.anchors ?? fields.anchors });
  const isFull = (entry: unknown): entry is string =>
    typeof entry === 'string' && isAbsolute(entry.trim());
  if (!entries.some(isFull)) return false;
  const path = typeof draft.path === 'string' ? draft.path : undefined;
  const tree = await writer.trees(await writer.repositoryFor(path));
  const anchors = entries.map((entry) => (isFull(entry) && tree?.within(entry.trim())) || entry);
  Object.assign(draft, draft.anchors ? { anchors } : { fields: { ...fields, anchors } });
  return true;
}

/** Refuses a write that would add an anchor that names nothing. */
export async function vetAnchors(writer: Writer, draft: Part): Promise<void> {
  const path = typeof draft.path === 'string' ? draft.path : undefined;
  const [note] = path ? (await writer.desk.list({ paths: [path], limit: 1 })).items : [];
  if (draft.edits && !note && !JSON.stringify(draft.edits).includes('anchors')) return;
  // What is wrong with the write itself is for the store to say.
  const fields = await fieldsAfter(writer, draft).catch((error) =>
    error instanceof WikiError ? {} : Promise.reject(error),
  );
  const added = anchorsOf(fields).anchors.filter(
    ({ text }) => !note?.anchors.some(({ anchor }) => anchor === text),
  );
  if (added.length === 0) return;
  const tree = await writer.trees(note?.repo ?? (await writer.repositoryFor(path)));
  if (!tree) return;
  const { problems } = await (await import('../checkout/index.ts')).takeBaselines(tree, added);
  if (problems.length > 0) throw refusal(problems);
}

/** Gives the warnings that remain for the page. */
async function record(writer: Writer, note: AnchoredNote, rev: number): Promise<string[]> {
  const awaited = note.anchors.filter(({ awaited_by }) => awaited_by === rev);
  if (awaited.length === 0) return [];
  const repo = note.repo ?? (await writer.repositoryFor(note.path));
  const tree = await writer.trees(repo);
  if (!tree || !repo) return [UNRECORDED];
  const anchors = awaited.map(({ anchor }) => listedAnchor(anchor));
  const { takeBaselines } = await import('../checkout/index.ts');
  const { baselines, problems } = await takeBaselines(tree, anchors);
  await writer.wiki.call(anchorOperations.recordAnchors, { path: note.path, rev, repo, baselines });
  return problems;
}

const LISTED = 1000;

/** Hands in the baselines for the pages that a write made, and corrects its warnings. */
export async function recordAnchors(writer: Writer, written: PagePart[]): Promise<void> {
  const remaining = new Map<PagePart, string[]>();
  for (let start = 0; start < written.length; start += LISTED) {
    const pages = written.slice(start, start + LISTED);
    const paths = pages.map(({ path }) => path);
    const { items } = await writer.desk.list({ paths, limit: LISTED });
    const notes = new Map(items.map((note) => [keyOf(note.path), note]));
    for (const page of pages) {
      const note = notes.get(parsePath(page.path).key);
      const rev = typeof page.rev === 'number' ? page.rev : note?.rev;
      if (note && rev) remaining.set(page, await record(writer, note, rev));
    }
  }
  for (const page of written) {
    // A receipt carries the warnings of the pages that were written with its own.
    const own = page.also ? [...remaining.values()].flat() : (remaining.get(page) ?? []);
    for (const name of ['warnings', 'messages']) {
      const list = page[name];
      if (holds(list, UNRECORDED))
        page[name] = [...list.filter((warning) => warning !== UNRECORDED), ...new Set(own)];
    }
  }
}
