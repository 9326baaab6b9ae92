import { keyOf } from '@wiki/core/api';
import {
  analyseText,
  type Context,
  canSee,
  type PageChange,
  searchPages,
  sha256Of,
  sideTable,
  type Transaction,
} from '@wiki/core/extend';
import { folderOf, placeOf } from '../api/places.ts';
import type { Receipt } from '../api/records.ts';
import type { Draft } from './changes.ts';
import { textOf } from './fields.ts';
import { contentsOf } from './lookup.ts';
import { bodyOf } from './wording.ts';

/** The share of their words that two texts have in common, from which they are nearly the same. */
const NEARLY_SAME = 0.75;
/** A shorter body says too little to count without its title. */
const TELLING_WORDS = 8;
const COMPARED_CHARACTERS = 20_000;
const QUERY_WORDS = 24;
const CANDIDATES = 5;

/** The ids of the pages that last had an address, by repository and address. */
const addresses = sideTable<number[]>('record-addresses');

/** The same for addresses that differ only in scheme, `www.`, tracking, fragment or a last slash. */
function addressKey(repo: string, given: unknown): string | undefined {
  const url = URL.parse(textOf(given));
  if (!url) return undefined;
  const query = [...url.searchParams].filter(([name]) => !/^(utm_|fbclid$|gclid$)/.test(name));
  // A fragment that starts with a slash is the route of a single-page site.
  const route = /^#!?\//.test(url.hash) ? url.hash : '';
  const parts = [
    url.host.replace(/^www\./, ''),
    url.pathname.replace(/\/$/, ''),
    query.sort(),
    route,
  ];
  return `${repo}/${sha256Of(JSON.stringify(parts))}`;
}

export async function noteAddress({ write }: Transaction, repo: string, { after }: PageChange) {
  const key = after && addressKey(repo, after.page.fields.url);
  if (!key) return;
  const ids = (await addresses.get(write, key)) ?? [];
  if (!ids.includes(after.page.id))
    await addresses.put(write, key, [after.page.id, ...ids].slice(0, CANDIDATES));
}

/** Without section headings, which all records of a type share. */
function wordsOf(text: string): Set<string> {
  const prose = text.slice(0, COMPARED_CHARACTERS).replace(/^## .*/gm, '');
  return new Set(analyseText(prose).map((word) => word.term.text));
}

function overlap(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / Math.max(1, a.size + b.size - shared);
}

async function nearlySame(context: Context, { repo, type, title, body = '' }: Draft) {
  const prefix = folderOf(repo, type);
  if (!canSee(context, prefix) || !(await context.read.node(prefix))) return [];
  const opening = `${title} ${body.slice(0, 1000).replace(/^## .*/gm, '')}`;
  const query = opening
    .match(/[\p{L}\p{N}\p{M}]{1,40}/gu)
    ?.slice(0, QUERY_WORDS)
    .join(' ');
  if (!query) return [];
  const { items } = await searchPages(context, { query, prefix, limit: CANDIDATES });
  const pages = await context.read.pagesByKey(items.map((hit) => keyOf(hit.path)));
  const contents = await contentsOf(context, pages);
  const [whole, text] = [wordsOf(`${title}\n${body}`), wordsOf(body)];
  return pages.filter((page) => {
    const other = bodyOf(contents.get(page.key) ?? '');
    if (overlap(whole, wordsOf(`${page.title}\n${other}`)) >= NEARLY_SAME) return true;
    return text.size >= TELLING_WORDS && overlap(text, wordsOf(other)) >= NEARLY_SAME;
  });
}

/** The repository's records that have a draft's URL, or its type and nearly its text. */
export async function similarRecords(
  context: Context,
  drafts: Draft[],
): Promise<Receipt['similar']> {
  const similar = new Map<number, Receipt['similar'][number]>();
  for (const draft of drafts) {
    const key = addressKey(draft.repo, draft.fields?.url);
    const ids = key && (await addresses.get(context.read, key));
    const sameAddress = (ids ? await context.read.pagesById(ids) : []).filter(
      (page) =>
        canSee(context, page.key) &&
        addressKey(placeOf(page.key)?.repo ?? '', page.fields.url) === key,
    );
    for (const { id, path, rev, title } of [...sameAddress, ...(await nearlySame(context, draft))])
      similar.set(id, { path, rev, title });
  }
  return [...similar.values()];
}
