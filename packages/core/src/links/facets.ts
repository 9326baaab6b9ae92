import { keyOf, nameOf, parentOf } from '../api/paths.ts';
import type { MarkdownDocument, SourceLink } from '../markdown/index.ts';
import type { Facet, PageRow } from '../store/rows.ts';
import type { Reader } from '../store/store.ts';
import { destinationOf, FOLDER_PAGES, type WrittenLink } from './destination.ts';

// Links are indexed by what they say, not by where they lead: that changes as pages come and go.

/** A page's last segment. */
export const NAME = 'name';
/** Its own title, and its aliases. */
export const TITLE = 'title';
/** `/key` for a link by path; the bare text for a link by name. */
export const LINK = 'link';

/** A value only finds candidates, which are then resolved, so it may be cut to suit any index. */
const bounded = (value: string) =>
  value.length > 400 ? value.slice(0, 400).toWellFormed() : value;

export const asWritten = ({ kind, target }: SourceLink): WrittenLink => ({
  wiki: kind === 'wiki',
  target,
});

/** `a/index` is found under `/a` too, which spares every link three more rows. */
const pathValue = (key: string) =>
  bounded(`/${FOLDER_PAGES.includes(nameOf(key)) ? parentOf(key) : key}`);

export function linkFacets(path: string, document: MarkdownDocument): Facet[] {
  const titles = [document.title ?? [], document.aliases].flat();
  const links = new Set<string>();
  for (const link of document.links) {
    const destination = destinationOf(path, asWritten(link));
    for (const key of destination?.keys ?? []) links.add(pathValue(key));
    for (const name of destination?.names ?? [])
      links.add(bounded(name)).add(bounded(nameOf(name)));
  }
  return [
    { name: NAME, value: nameOf(keyOf(path)) },
    ...titles.map((title) => ({ name: TITLE, value: bounded(keyOf(title)) })),
    ...[...links].map((value) => ({ name: LINK, value })),
  ];
}

/** Every link that could lead to this key has one of these values. */
export const linkValuesToKey = (key: string): string[] => [pathValue(key), bounded(nameOf(key))];

export async function linkValuesToPage(read: Reader, page: PageRow): Promise<string[]> {
  const titles = (await read.facetsOf(page.id)).filter((facet) => facet.name === TITLE);
  return [...linkValuesToKey(page.key), ...titles.map((facet) => facet.value)];
}
