import { pacer } from '../pacing.ts';
import type { WordRow } from '../store/rows.ts';
import { sideTable } from '../store/side-table.ts';
import type { Reader, Writer } from '../store/store.ts';
import { isSampled, SAMPLE_TAG } from './bm25.ts';
import type { SearchEntry } from './entry.ts';
import { PageRecord } from './page-record.ts';

export interface SearchTotals {
  pages: number;
  words: number;
}

const totalsTable = sideTable<SearchTotals>('search');
const TOTALS_KEY = 'totals';

export const readSearchTotals = async (reader: Reader): Promise<SearchTotals> =>
  (await totalsTable.get(reader, TOTALS_KEY)) ?? { pages: 0, words: 0 };

export const clearSearchTotals = (writer: Writer): Promise<void> =>
  totalsTable.remove(writer, TOTALS_KEY);

/** Replaces what is indexed for these pages. Null removes a page. */
export async function updateSearchIndex(
  writer: Writer,
  entries: Map<number, SearchEntry | null>,
): Promise<void> {
  if (entries.size === 0) return;
  const totals = { ...(await readSearchTotals(writer)) };
  const words = new Map<string, WordRow>();
  const tally = (vocabulary: string[], change: 1 | -1) => {
    for (const word of vocabulary) {
      const row = words.get(word);
      if (row) row.pages += change;
      else words.set(word, { word, pages: change });
    }
  };

  const pause = pacer();
  const stored = new Map(
    (await writer.searchRows([...entries.keys()])).map(({ pageId, data }) => [
      pageId,
      new PageRecord(data),
    ]),
  );
  for (const [pageId, entry] of entries) {
    const [before, after] = [stored.get(pageId), entry && new PageRecord(entry.record)];
    totals.pages += Number(Boolean(after)) - Number(Boolean(before));
    totals.words += (after?.length ?? 0) - (before?.length ?? 0);
    // Words are listed as they first occur, so an append or a move changes only the end.
    const [old, current] = [before?.vocabulary() ?? [], after?.vocabulary() ?? []];
    let same = 0;
    while (same < old.length && old[same] === current[same]) same++;
    tally(old.slice(same), -1);
    tally(current.slice(same), 1);
    await pause();
  }
  const rows = [...entries].flatMap(([pageId, entry]) => {
    if (!entry) return [];
    const { terms, record } = entry;
    const sample = isSampled(pageId) ? ` ${terms.replace(/.(?= |$)/g, SAMPLE_TAG)}` : '';
    const data = Buffer.from(record.buffer, record.byteOffset, record.byteLength);
    return { pageId, data, terms: terms + sample };
  });

  await writer.removeSearchRows([...stored.keys()].filter((pageId) => !entries.get(pageId)));
  await writer.putSearchRows(rows);
  await pause();
  await writer.addToWords([...words.values()].filter((row) => row.pages !== 0));
  await pause();
  await totalsTable.put(writer, TOTALS_KEY, totals);
}
