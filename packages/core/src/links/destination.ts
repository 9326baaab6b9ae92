import { posix } from 'node:path';
import querystring from 'node:querystring';
import { LIMITS } from '../api/limits.ts';
import { joinPath, keyOf, nameOf, parentOf } from '../api/paths.ts';

// What a link's text could mean, before any page is looked up.

export interface WrittenLink {
  wiki: boolean;
  target: string;
}

export interface Destination {
  /** Where the link points if it is taken at its word. Starts with `..` when it leaves the wiki. */
  path: string;
  /** Pages that it means, best first. */
  keys: string[];
  /** For a wiki link, failing those: the end of a page's path, or its title or alias. */
  names: string[];
}

/** The page that static-site generators and code hosts show for a folder. */
export const FOLDER_PAGES = ['index', 'readme', '_index'];

const MARKDOWN_EXTENSION = /\.(md|markdown)$/i;

export const goesByName = ({ wiki, target }: WrittenLink): boolean =>
  wiki && !/^\.{0,2}\//.test(target);

/** From the folder of the page at `source`, or from the root after a leading slash. */
function pathFrom(source: string, target: string): string {
  const folder = target.startsWith('/') ? '' : parentOf(source);
  return posix.join('.', folder, target).replace(/\/$/, '').replace(/^\.$/, '');
}

/** Undefined for a URL, and for text that cannot be a path. */
export function destinationOf(source: string, link: WrittenLink): Destination | undefined {
  const { wiki, target } = link;
  if (target === '' || target.length > LIMITS.pathCharacters * 12) return undefined;
  if ((wiki ? /^[a-z][a-z\d+.-]*:\/\//i : /^([a-z][a-z\d+.-]*:|\/\/)/i).test(target))
    return undefined;
  const decoded = target.includes('%') ? querystring.unescape(target) : target;
  if (Buffer.byteLength(decoded) > LIMITS.pathCharacters * 4 || /[\p{Cc}\p{Cs}]/u.test(decoded))
    return undefined;
  // Percent escapes are the rule in a URL and the exception in a wiki link.
  const spellings = [...new Set(wiki ? [target, decoded] : [decoded, target])].map((spelling) =>
    spelling.replace(MARKDOWN_EXTENSION, ''),
  );
  const byName = goesByName(link);
  const paths = spellings.flatMap((spelling) =>
    byName ? [pathFrom('', spelling), pathFrom(source, spelling)] : [pathFrom(source, spelling)],
  );
  const [path = ''] = paths;
  const keys = paths.map(keyOf);
  if (!MARKDOWN_EXTENSION.test(target)) {
    const key = keyOf(path);
    if (/\.html?$/.test(key)) keys.push(key.replace(/\.html?$/, ''));
    else keys.push(...FOLDER_PAGES.map((name) => joinPath(key, name)));
  }
  return { path, keys, names: byName ? spellings.map(keyOf) : [] };
}

/** An image or attachment: not finding a page of that name does not make the link broken. */
export const namesAFile = ({ target }: WrittenLink): boolean =>
  !MARKDOWN_EXTENSION.test(target) && /\.[a-z][a-z\d]{0,4}$/i.test(nameOf(target));
