import { hash } from 'node:crypto';
import { keyOf, lineageOf, nameOf } from '../api/paths.ts';
import type { MarkdownDocument } from '../markdown/document.ts';
import { pacer } from '../pacing.ts';
import type { WordRow } from '../store/rows.ts';
import { sideTable } from '../store/side-table.ts';
import type { Reader, Writer } from '../store/store.ts';
import { analyseWord, nameTerm, pairOf, subtreeTerm, type Term, type Word } from './analyser.ts';
import {
  dilution,
  fieldWeight,
  IMPACTS,
  impactTag,
  isSampled,
  SAMPLE_TAG,
  TYPICAL_LENGTH,
} from './bm25.ts';
import type { IndexedPage } from './indexed-page.ts';
import {
  encodeRecord,
  FIELD,
  type Field,
  fingerprintOf,
  PageRecord,
  tokenOf,
  WORDS_PER_MARK,
} from './page-record.ts';
import { scanWords } from './words.ts';

/** Plain data, so that it can be prepared in another thread. */
export interface SearchEntry {
  /** Each distinct term with its impact tag. */
  terms: string[];
  record: Uint8Array;
}

export interface SearchTotals {
  pages: number;
  words: number;
}

export const MAX_SPELLING_LENGTH = 48;

const totalsTable = sideTable<SearchTotals>('search');
const TOTALS_KEY = 'totals';

export const readSearchTotals = async (reader: Reader): Promise<SearchTotals> =>
  (await totalsTable.get(reader, TOTALS_KEY)) ?? { pages: 0, words: 0 };

export const clearSearchTotals = (writer: Writer): Promise<void> =>
  totalsTable.remove(writer, TOTALS_KEY);

/** All the computation that indexing a page needs. It needs no lock. */
export function prepareSearchEntry({ path, title, content, document }: IndexedPage): SearchEntry {
  const { bodyStart, headings } = document;
  const tokens: number[] = [];
  const counts = new Map<string, { frequency: number; isInName: boolean }>();
  const vocabulary = new Set<string>();
  let previous: Word | undefined;

  function addTerm(term: Term, field: Field, isWord: boolean): void {
    tokens.push(tokenOf(term.hash, field, isWord));
    let count = counts.get(term.text);
    if (!count) {
      count = { frequency: 0, isInName: false };
      counts.set(term.text, count);
    }
    count.frequency += fieldWeight(field);
    count.isInName ||= field === FIELD.name;
  }

  function addWord(source: string, joined: boolean, field: Field): void {
    const word = analyseWord(source);
    addTerm(word.term, field, true);
    if (isOffered(word.spelling)) vocabulary.add(word.spelling);
    for (const part of word.parts) {
      addTerm(part.term, field, false);
      if (isOffered(part.spelling)) vocabulary.add(part.spelling);
    }
    if (joined && previous) addTerm(pairOf(previous, word), field, false);
    previous = word;
  }

  const marks: number[] = [];
  let length = 0;
  const fieldAt = fieldFinderOf(document);
  scanWords(content, (source, start, joined) => {
    if (length++ % WORDS_PER_MARK === 0) marks.push(start);
    addWord(source, joined, fieldAt(start));
  });

  const addName = (name: string, field: Field) => {
    // A word that no query has, so that no phrase runs from one name into the next.
    tokens.push(tokenOf(0, field, true));
    scanWords(name, (source, _start, joined) => addWord(source, joined, field));
  };
  const names = [title, ...document.aliases];
  for (const name of names) addName(name, FIELD.name);
  addName(path, FIELD.path);

  const diluted = dilution(length, TYPICAL_LENGTH);
  const terms: string[] = [];
  counts.forEach((count, text) => {
    terms.push(text + impactTag(count.frequency / diluted, count.isInName));
  });
  const lookups = [
    ...[...names, nameOf(path), path].map(nameTerm),
    ...lineageOf(keyOf(path)).slice(1).map(subtreeTerm),
  ];
  for (const text of new Set(lookups.map((term) => term.text))) terms.push(text + IMPACTS[0].tag);

  const fingerprint = fingerprintOf(hash('sha256', content));
  return {
    terms,
    record: encodeRecord({
      fingerprint,
      key: keyOf(path),
      tokens,
      length,
      marks,
      bodyStart,
      headings,
      vocabulary,
    }),
  };
}

/** Returns a function that tells the field at each offset, asked in rising order. */
function fieldFinderOf({
  bodyStart,
  headings,
  links,
}: MarkdownDocument): (offset: number) => Field {
  let nextHeading = 0;
  let nextLink = 0;
  return (offset) => {
    if (offset < bodyStart) return FIELD.frontmatter;
    let link = links[nextLink];
    while (link && link.end <= offset) link = links[++nextLink];
    // A wiki link's target is also the text that readers see.
    if (link && link.start <= offset && link.kind !== 'wiki') return FIELD.linkTarget;
    let heading = headings[nextHeading];
    while (heading && heading.bodyStart <= offset) heading = headings[++nextHeading];
    return heading && heading.start <= offset ? FIELD.heading : FIELD.body;
  };
}

/** Numbers and the shortest words are never offered as corrections or completions. */
const isOffered = (spelling: string): boolean =>
  spelling.length >= 3 && spelling.length <= MAX_SPELLING_LENGTH && spelling.charAt(0) > '9';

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
    const sample = isSampled(pageId) ? terms.map((term) => term.slice(0, -1) + SAMPLE_TAG) : [];
    const data = Buffer.from(record.buffer, record.byteOffset, record.byteLength);
    return { pageId, data, terms: terms.concat(sample) };
  });

  await writer.removeSearchRows([...stored.keys()].filter((pageId) => !entries.get(pageId)));
  await writer.putSearchRows(rows);
  await pause();
  await writer.addToWords([...words.values()].filter((row) => row.pages !== 0));
  await pause();
  await totalsTable.put(writer, TOTALS_KEY, totals);
}
