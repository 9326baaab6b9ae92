import type { PageFilter, Reader } from '../store/store.ts';
import type { Term } from './analyser.ts';
import { IMPACTS, SAMPLE_RATE, SAMPLE_TAG } from './bm25.ts';

/** Up to this many pages, reading a term's lists costs about as much as estimating their size. */
const SMALL_WIKI = 1000;

/** One search's view of the index. It reads each list at most once, and only if asked to. */
export class Postings {
  private readonly reader: Reader;
  private readonly pages: number;
  private readonly lists = new Map<string, number[]>();

  constructor(reader: Reader, pages: number) {
    this.reader = reader;
    this.pages = pages;
  }

  /** Reads the terms' lists for so many impact levels, from the highest. */
  async load(wanted: { term: Term; levels: number }[]): Promise<void> {
    await this.read(
      wanted.flatMap(({ term, levels }) =>
        IMPACTS.slice(0, levels).map(({ tag }) => term.text + tag),
      ),
    );
  }

  loadWhole(terms: Term[]): Promise<void> {
    return this.load(terms.map((term) => ({ term, levels: IMPACTS.length })));
  }

  /** Reads enough for `holders` to answer for these terms. */
  async survey(terms: Term[]): Promise<void> {
    if (this.pages <= SMALL_WIKI) return this.loadWhole(terms);
    await this.read(terms.map((term) => term.text + SAMPLE_TAG));
    // A handful of sampled pages is too few to estimate from.
    await this.loadWhole(terms.filter((term) => this.list(term, SAMPLE_TAG).length < 8));
  }

  /** How many pages hold the term: exact once all its lists are read, an estimate before. */
  holders(term: Term): number {
    if (!this.isWhole(term)) return this.list(term, SAMPLE_TAG).length * SAMPLE_RATE;
    return IMPACTS.reduce((sum, { tag }) => sum + this.list(term, tag).length, 0);
  }

  isWhole(term: Term): boolean {
    return IMPACTS.every(({ tag }) => this.lists.has(term.text + tag));
  }

  /** Empty if not read. */
  list(term: Term, tag: string): number[] {
    return this.lists.get(term.text + tag) ?? [];
  }

  pagesWith(term: Term): number[] {
    return IMPACTS.reduce<number[]>((ids, { tag }) => ids.concat(this.list(term, tag)), []);
  }

  /** The pages under a term that is only ever indexed at the top level, such as a whole name. */
  async lookUp(term: Term): Promise<Set<number>> {
    await this.load([{ term, levels: 1 }]);
    return new Set(this.list(term, IMPACTS[0].tag));
  }

  /** Whether any page that passes the filter holds the term. */
  async occurs(term: Term, filter: PageFilter): Promise<boolean> {
    // A level at a time, since for a common term the first settles it.
    for (const [level, { tag }] of IMPACTS.entries()) {
      await this.load([{ term, levels: level + 1 }]);
      const ids = this.list(term, tag);
      if (ids.length > 0 && (await this.reader.filterPages(ids, filter)).length > 0) return true;
    }
    return false;
  }

  private async read(keys: string[]): Promise<void> {
    const missing = [...new Set(keys)].filter((key) => !this.lists.has(key));
    if (missing.length === 0) return;
    const lists = await this.reader.postings(missing);
    missing.forEach((key, index) => {
      this.lists.set(key, lists[index] ?? []);
    });
  }
}
