import { createHash } from 'node:crypto';
import type { Fields } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { keyOf } from '../api/paths.ts';
import type { MarkdownDocument } from '../markdown/document.ts';
import type { Facet } from '../store/rows.ts';
import type { PageFilter } from '../store/store.ts';

type FacetFilter = NonNullable<PageFilter['facets']>;

const MAX_CHARACTERS = 200;
const MAX_FILTERED_FIELDS = 50;

/** A page's tags and frontmatter values, each once. The tag `a/b` is also filed under `a`. */
export function searchFacets(document: Pick<MarkdownDocument, 'tags' | 'fields'>): Facet[] {
  const tags = document.tags.flatMap((tag) => {
    const segments = tag.split('/', 8);
    return [tag, ...segments.map((_, index) => segments.slice(0, index + 1).join('/'))];
  });
  return [
    { name: 'tag', values: [...new Set(tags.map(tagValue))] },
    ...flatten(document.fields),
  ].flatMap(({ name, values }) => values.map((value) => ({ name, value })));
}

/** Pages that have all these tags. */
export const tagFilter = (tags: string[] = []): FacetFilter =>
  tags.map((tag) => ({ name: 'tag', values: [tagValue(tag)] }));

/** Pages that have every field named, with the value given or, for a list, any of its values. */
export function fieldFilter(fields: Fields = {}): FacetFilter {
  const filter = flatten(fields);
  if (filter.length > MAX_FILTERED_FIELDS) {
    throw new WikiError('TOO_LARGE', `Filter by at most ${MAX_FILTERED_FIELDS} fields.`);
  }
  return filter;
}

function flatten(fields: Fields): FacetFilter {
  const found = new Map<string, Set<string>>();
  // A queue rather than recursion, since a caller's fields may nest without limit.
  const queue = Object.entries(fields).map(([key, value]) => ({ key: comparable(key), value }));
  for (const { key, value } of queue) {
    const values = found.get(key) ?? new Set();
    if (Array.isArray(value)) {
      if (value.length === 0) found.set(key, values);
      for (const item of value) queue.push({ key, value: item });
    } else if (typeof value === 'object' && value !== null) {
      for (const [inner, item] of Object.entries(value)) {
        queue.push({ key: comparable(`${key}.${inner}`), value: item });
      }
    } else if (value !== undefined) {
      found.set(key, values.add(comparable(String(value ?? ''))));
    }
  }
  return [...found].map(([key, values]) => ({ name: `field:${key}`, values: [...values] }));
}

const tagValue = (tag: string): string => comparable(tag.trim().replace(/^#/, ''));

/** Lower case, and a hash in place of what is too long for an index or unfit for a database. */
function comparable(text: string): string {
  const key = keyOf(text.trim());
  if (key.length <= MAX_CHARACTERS && !/[\0\p{Cs}]/u.test(key)) return key;
  return createHash('sha256').update(key).digest('hex');
}

/** The facets that hold a page's authors, by `keyOf` their names. */
export const CREATOR = 'creator';
export const CONTRIBUTOR = 'contributor';
