import { keyOf, lineageOf, nameOf } from '../api/paths.ts';
import type { MarkdownDocument } from '../markdown/document.ts';
import { analyseWord, nameTerm, pairOf, subtreeTerm, type Term, type Word } from './analyser.ts';
import { dilution, fieldWeight, IMPACTS, impactTag, TYPICAL_LENGTH } from './bm25.ts';
import {
  encodeRecord,
  FIELD,
  type Field,
  fingerprintOf,
  tokenOf,
  WORDS_PER_MARK,
} from './page-record.ts';
import { scanWords } from './words.ts';

/** What search is told about a page. */
interface IndexedPage {
  path: string;
  title: string;
  content: string;
  sha256: string;
  document: MarkdownDocument;
}

/** Plain data, so that it can be prepared in another thread. */
export interface SearchEntry {
  /** Each distinct term with its impact tag, and spaces between. */
  terms: string;
  record: Uint8Array;
}

/** How much a page says of one term. */
interface Count {
  hash: number;
  frequency: number;
  isInName: boolean;
}

export const MAX_SPELLING_LENGTH = 48;

/** All the computation that indexing a page needs. It needs no lock. */
export function prepareSearchEntry({
  path,
  title,
  content,
  sha256,
  document,
}: IndexedPage): SearchEntry {
  const { bodyStart, headings } = document;
  const tokens: number[] = [];
  const counts = new Map<string, Count>();
  const vocabulary = new Set<string>();
  // Most words recur in their page, and then cost one look in this small map.
  const sightings = new Map<string, { word: Word; whole: Count; parts: Count[] }>();
  let previous: Word | undefined;

  function countOf({ text, hash }: Term): Count {
    let count = counts.get(text);
    if (!count) {
      count = { hash, frequency: 0, isInName: false };
      counts.set(text, count);
    }
    return count;
  }

  function enrol({ spelling, term }: Word): Count {
    if (isOffered(spelling)) vocabulary.add(spelling);
    return countOf(term);
  }

  function addTerm(count: Count, field: Field, isWord: boolean): void {
    tokens.push(tokenOf(count.hash, field, isWord));
    count.frequency += fieldWeight(field);
    count.isInName ||= field === FIELD.name;
  }

  function addWord(source: string, joined: boolean, field: Field): void {
    let seen = sightings.get(source);
    if (!seen) {
      const word = analyseWord(source);
      seen = { word, whole: enrol(word), parts: word.parts.map(enrol) };
      sightings.set(source, seen);
    }
    addTerm(seen.whole, field, true);
    for (const part of seen.parts) addTerm(part, field, false);
    if (joined && previous) addTerm(countOf(pairOf(previous, seen.word)), field, false);
    previous = seen.word;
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

  return {
    terms: terms.join(' '),
    record: encodeRecord({
      fingerprint: fingerprintOf(sha256),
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
