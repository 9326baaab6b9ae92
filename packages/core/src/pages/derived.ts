import { keyOf, lineageOf, parentOf } from '../api/paths.ts';
import type { SearchEntry } from '../search/entry.ts';
import { CONTRIBUTOR, CREATOR } from '../search/facets.ts';
import { updateSearchIndex } from '../search/indexing.ts';
import type { EditCountRow, Facet, NodeRow, PageRow } from '../store/rows.ts';
import type { Writer } from '../store/store.ts';
import type { Digest } from './digest.ts';

const identity = (facet: Facet) => `${facet.name}\n${facet.value}`;

export type DerivedTables = ReturnType<typeof derivedTables>;

/**
 * Keeps the rebuildable tables in step with the pages. Facets are written at once, because a later
 * step of the same transaction may look pages up by them. The rest is summed until `flush`.
 */
export function derivedTables(writer: Writer) {
  const nodes = new Map<string, NodeRow>();
  const editCounts = new Map<string, EditCountRow>();
  const searchEntries = new Map<number, SearchEntry | null>();

  async function replaceFacets(pageId: number, present: Facet[], wanted: Facet[]): Promise<void> {
    const missing = new Map(wanted.map((facet) => [identity(facet), { ...facet, pageId }]));
    const stale = present.filter((facet) => !missing.delete(identity(facet)));
    if (stale.length > 0) await writer.removeFacets(stale.map((facet) => ({ ...facet, pageId })));
    if (missing.size > 0) await writer.addFacets([...missing.values()]);
  }

  return {
    countPage(path: string, change: 1 | -1): void {
      for (const folder of lineageOf(path)) {
        const key = keyOf(folder);
        const pages = (nodes.get(key)?.pages ?? 0) + change;
        nodes.set(key, { key, parent: key === '' ? null : parentOf(key), path: folder, pages });
      }
    },

    countEdit(key: string, author: string): void {
      for (const prefix of lineageOf(key)) {
        const id = `${prefix}\n${author}`;
        editCounts.set(id, { prefix, author, edits: (editCounts.get(id)?.edits ?? 0) + 1 });
      }
    },

    /** `authors` join the contributors that an already indexed page has. */
    async index(
      { id: pageId, createdBy }: PageRow,
      digest: Digest,
      authors: Iterable<string>,
      indexed: boolean,
    ): Promise<void> {
      const present = indexed ? await writer.facetsOf(pageId) : [];
      await replaceFacets(pageId, present, [
        ...digest.facets,
        { name: CREATOR, value: keyOf(createdBy) },
        ...present.filter((facet) => facet.name === CONTRIBUTOR),
        ...[...authors].map((author) => ({ name: CONTRIBUTOR, value: keyOf(author) })),
      ]);
      searchEntries.set(pageId, digest.search);
    },

    async unindex(pageId: number): Promise<void> {
      await replaceFacets(pageId, await writer.facetsOf(pageId), []);
      searchEntries.set(pageId, null);
    },

    async flush(): Promise<void> {
      if (nodes.size > 0) await writer.addToNodes([...nodes.values()]);
      if (editCounts.size > 0) await writer.addEditCounts([...editCounts.values()]);
      if (searchEntries.size > 0) await updateSearchIndex(writer, searchEntries);
      for (const pending of [nodes, editCounts, searchEntries]) pending.clear();
    },
  };
}
