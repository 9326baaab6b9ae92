import { posix } from 'node:path';
import { joinPath, keyOf, nameOf, parentOf } from '../api/paths.ts';
import type { Context } from '../context.ts';
import type { MarkdownDocument, SourceLink } from '../markdown/index.ts';
import type { PageRow } from '../store/rows.ts';
import { catalogue } from './catalogue.ts';
import {
  type Destination,
  destinationOf,
  FOLDER_PAGES,
  goesByName,
  type WrittenLink,
} from './destination.ts';
import { asWritten } from './facets.ts';

export interface Holder {
  page: PageRow;
  document: MarkdownDocument;
}

export interface Replacement {
  link: SourceLink;
  target: string;
}

export interface Relocation {
  moving: PageRow[];
  /** The path after the move, for any path, page or not. */
  newPathOf(path: string): string;
}

const isFolderPage = (path: string) => FOLDER_PAGES.includes(keyOf(nameOf(path)));

/** Ways to write a link from `source` to `path`: closest to the old style first, a sure one last. */
function spellings(link: WrittenLink, source: string, path: string): string[] {
  const { wiki, target } = link;
  const extension = /\.(md|markdown|html?)$/i.exec(target)?.[0] ?? '';
  // A page may itself be named `x.markdown`, which a link must not lose as its extension.
  const kept = /\.markdown$/i.test(path)
    ? '.md'
    : keyOf(path).endsWith(keyOf(extension))
      ? ''
      : extension;
  const ending = target.endsWith('/') ? '/' : kept;
  if (goesByName(link)) {
    const short = target.includes('/') ? [] : [nameOf(path)];
    return [...short, path, `/${path}`].map((spelling) => spelling + ending);
  }
  const namedItsFolder =
    !extension && isFolderPage(path) && !isFolderPage(target) && parentOf(path) !== '';
  return [...(namedItsFolder ? [parentOf(path)] : []), path].map((place) => {
    if (target.startsWith('/')) return `/${place}${ending}`;
    const relative =
      joinPath(posix.relative(`/${parentOf(source)}`, `/${parentOf(place)}`), nameOf(place)) +
      ending;
    // Without the dot, a wiki link would go by name, and `a:b` would be a URL.
    const dotted =
      !relative.startsWith('../') && (wiki || target.startsWith('./') || /^[^/]*:/.test(relative));
    return dotted ? `./${relative}` : relative;
  });
}

/** A moved page's relative link to an image, or to a page not yet written, keeps naming that place. */
function losesItsPlace(
  before: Destination,
  after: Destination,
  newPathOf: Relocation['newPathOf'],
): boolean {
  const placeable =
    before.names.length === 0 && before.path !== '' && !/^\.\.(\/|$)/.test(before.path);
  return (
    placeable && before.path !== after.path && keyOf(after.path) !== keyOf(newPathOf(before.path))
  );
}

/**
 * The replacements, by page id, after which every link of `holders` leads where it did before.
 * That includes a link by name which a moved page would otherwise come to shadow.
 */
export async function repointLinks(
  context: Context,
  holders: Holder[],
  { moving, newPathOf }: Relocation,
): Promise<Map<number, Replacement[]>> {
  const links = holders.flatMap(({ page, document }) => {
    const source = newPathOf(page.path);
    return document.links.flatMap((link) => {
      const before = destinationOf(page.path, asWritten(link));
      const after = source === page.path ? before : destinationOf(source, asWritten(link));
      return before && after ? { page, link, source, before, after } : [];
    });
  });
  const pages = catalogue(context);
  pages.add(moving);
  await pages.load(links.flatMap(({ before, after }) => [before, after]));
  const newPaths = new Map(moving.map((page) => [page.id, newPathOf(page.path)]));
  const [resolveBefore, resolveAfter] = [pages.resolver(), pages.resolver(newPaths)];

  const astray = links.flatMap(({ page, link, source, before, after }) => {
    const goal = resolveBefore(page.path, before);
    if (
      goal ? resolveAfter(source, after)?.id === goal.id : !losesItsPlace(before, after, newPathOf)
    )
      return [];
    const options = spellings(asWritten(link), source, newPathOf(goal?.path ?? before.path)).map(
      (target) => ({
        target,
        destination: destinationOf(source, { ...asWritten(link), target }),
      }),
    );
    return { page, link, source, goal, options };
  });
  await pages.load(
    astray.flatMap(({ options }) => options.flatMap((option) => option.destination ?? [])),
  );
  const resolve = pages.resolver(newPaths);

  const replacements = new Map<number, Replacement[]>(holders.map(({ page }) => [page.id, []]));
  for (const { page, link, source, goal, options } of astray) {
    const working =
      goal &&
      options.find(
        ({ destination }) => destination && resolve(source, destination)?.id === goal.id,
      );
    const chosen = working ?? options.at(-1);
    if (chosen) replacements.get(page.id)?.push({ link, target: chosen.target });
  }
  return replacements;
}
