import { formatRef } from '@wiki/core/api';
import { type Context, canSee, type PageRow, pacer, sideTable } from '@wiki/core/extend';
import { folderOf, placeOf } from '@wiki/memory/api';
import type { PageVersion, VectorStore } from './vector-store.ts';

/** A record is compared with so many of its kind, those changed last. */
const COMPARED_RECORDS = 500;

/** By the id of the newer record. It holds only while neither page changes. */
const lookAlikes = sideTable<{ sha256: string; other: PageVersion; model: string }>(
  'models.look-alikes',
);

export const recordsIn = ({ read }: Context, folder: string): Promise<PageRow[]> =>
  read.findPages({ prefix: folder, order: 'newest', limit: COMPARED_RECORDS });

/** Handoffs and proposals repeat one another by nature, and so does a decision the one it replaces. */
function folderToCompare({ key, fields }: PageRow): string | undefined {
  const place = placeOf(key);
  if (!place || place.type === 'handoff' || place.type === 'proposal' || fields.supersedes)
    return undefined;
  return folderOf(place.repo, place.type);
}

export async function noteLookAlikes(
  context: Context,
  vectors: VectorStore,
  pages: PageRow[],
  { model, threshold }: { model: string; threshold: number },
): Promise<void> {
  const folders = new Map<string, PageRow[]>();
  const pause = pacer();
  for (const page of pages) {
    const folder = folderToCompare(page);
    if (!folder) continue;
    const records = folders.get(folder) ?? (await recordsIn(context, folder));
    folders.set(folder, records);
    const older = records.map(({ id }) => id).filter((id) => id < page.id);
    const [best] = await vectors.likeness(page.id, older);
    if (best && best.similarity >= threshold) {
      const note = { sha256: page.sha256, other: { id: best.id, sha256: best.sha256 }, model };
      await context.store.write((write) => lookAlikes.put(write, String(page.id), note));
    }
    await pause();
  }
}

export async function lookAlikeNotices(
  context: Context,
  pages: PageRow[],
): Promise<Map<number, string[]>> {
  const notices = new Map<number, string[]>();
  const records = pages.filter(folderToCompare);
  const notes = await lookAlikes.getMany(
    context.read,
    records.map(({ id }) => String(id)),
  );
  for (const page of records) {
    const note = notes.get(String(page.id));
    if (note?.sha256 !== page.sha256) continue;
    const [other] = await context.read.pagesById([note.other.id]);
    if (other?.state !== 'live' || other.sha256 !== note.other.sha256) continue;
    if (!canSee(context, other.key) || folderToCompare(other) !== folderToCompare(page)) continue;
    notices.set(page.id, [
      `Says nearly the same as ${formatRef(other)}, by ${note.model}'s measure.`,
    ]);
  }
  return notices;
}
