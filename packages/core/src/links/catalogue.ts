import { canSee } from '../access/scope.ts';
import { keyOf, lineageOf, nameOf, parentOf } from '../api/paths.ts';
import type { Context } from '../context.ts';
import type { PageRow } from '../store/rows.ts';
import type { Destination } from './destination.ts';
import { NAME, TITLE } from './facets.ts';

export type Resolve = (source: string, destination: Destination) => PageRow | undefined;

/** The pages that some links could lead to, fetched in bulk so that resolving needs no queries. */
export function catalogue(context: Context) {
  const { read } = context;
  const rows = new Map<number, PageRow>();
  const titled = new Map<string, Set<number>>();

  function add(pages: PageRow[]): void {
    for (const page of pages) if (canSee(context, page.key)) rows.set(page.id, page);
  }

  return {
    add,

    async load(destinations: Destination[]): Promise<void> {
      add(
        await read.pagesByKey([
          ...new Set(destinations.flatMap((destination) => destination.keys)),
        ]),
      );
      const names = [...new Set(destinations.flatMap((destination) => destination.names))];
      if (names.length === 0) return;
      const titles = await read.facetsNamed(TITLE, names);
      for (const { value, pageId } of titles)
        titled.set(value, (titled.get(value) ?? new Set<number>()).add(pageId));
      const named = await read.facetsNamed(NAME, names.map(nameOf));
      add(await read.pagesById([...titles, ...named].map((facet) => facet.pageId)));
    },

    /** For each loaded key that a page has left, the id of that page. */
    forwardings: (): Map<string, number> =>
      new Map(
        [...rows.values()].flatMap(({ key, movedTo }) =>
          movedTo === null ? [] : [[key, movedTo] as const],
        ),
      ),

    /** Resolves among the loaded pages, as they are or as they would be at other paths. */
    resolver(newPaths = new Map<number, string>()): Resolve {
      const byId = new Map<number, PageRow>();
      const byKey = new Map<string, PageRow>();
      const byName = new Map<string, PageRow[]>();
      for (const row of rows.values()) {
        if (row.state !== 'live') continue;
        const path = newPaths.get(row.id);
        const page = path === undefined ? row : { ...row, path, key: keyOf(path) };
        byId.set(page.id, page);
        byKey.set(page.key, page);
        const namesakes = byName.get(nameOf(page.key));
        if (namesakes) namesakes.push(page);
        else byName.set(nameOf(page.key), [page]);
      }
      const endingIn = (name: string) =>
        byName.get(nameOf(name))?.filter((page) => page.key.endsWith(`/${name}`)) ?? [];
      const withTitle = (name: string) =>
        [...(titled.get(name) ?? [])].flatMap((id) => byId.get(id) ?? []);

      return (source, { keys, names }) =>
        byKey.get(keys.find((key) => byKey.has(key)) ?? '') ??
        nearest(source, names.flatMap(endingIn)) ??
        nearest(source, names.flatMap(withTitle));
    },
  };
}

/** Of several pages with one name: the one that shares most folders with the source, then the shallowest. */
function nearest(source: string, pages: PageRow[]): PageRow | undefined {
  if (pages.length < 2) return pages[0];
  const folders = new Set(lineageOf(parentOf(keyOf(source))));
  const ranked = pages.map((page) => {
    const lineage = lineageOf(parentOf(page.key));
    return {
      page,
      shared: lineage.filter((folder) => folders.has(folder)).length,
      depth: lineage.length,
    };
  });
  ranked.sort(
    (a, b) => b.shared - a.shared || a.depth - b.depth || (a.page.key < b.page.key ? -1 : 1),
  );
  return ranked[0]?.page;
}
