import { createHash } from 'node:crypto';

/** Disks allow 255; the rest is room for the extension. */
const NAME_BYTES = 250;
/** Ends a folder whose name goes on inside it, and starts the name that goes on. */
const CONTINUED = '%+';
/** Leaves room for the data directory within the 1,024 bytes that macOS allows a path. */
const LOCATION_BYTES = 680;

/** What Windows refuses anywhere or takes for a device, and what macOS refuses. */
const UNSAFE_NAME =
  /[<>:"\\|?*\p{Noncharacter_Code_Point}]|^(?=(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$))./giu;
/** Also endings that Windows drops, names that our own files have, and folders that import skips. */
const UNSAFE_FOLDER = new RegExp(
  `${UNSAFE_NAME.source}|[. ]$|\\.(?=md(?:\\.tmp)?$)|^(?=(?:\\.git|node_modules)$).`,
  'giu',
);

/** A path's last segment gets an extension, which makes it harmless in ways that a folder is not. */
const unsafeAt = (index: number, segments: string[]) =>
  index < segments.length - 1 ? UNSAFE_FOLDER : UNSAFE_NAME;

/** A page's file, without the extension, as Linux, macOS and Windows all keep it. */
export const escapePath = (path: string): string =>
  path
    .split('/')
    .map((segment, index, all) => escapeSegment(segment, unsafeAt(index, all)))
    .join('/');

/** Undoes only what `escapePath` would have written, so `my%20page` stays as it is. */
export const unescapePath = (relative: string): string =>
  relative
    .split(/(?<!%\+)\/|\/(?!%\+)/)
    .map((name, index, all) => readEscaped(name, unsafeAt(index, all)) ?? name)
    .join('/');

/** Characters that some disk ignores or equates with others, and Windows' short names. */
function isAmbiguous(key: string): boolean {
  if (/[%\p{Default_Ignorable_Code_Point}]|~\d/u.test(key)) return true;
  return [...key].some((letter) => letter.toUpperCase().toLowerCase() !== letter);
}

/** Where a revision's text is kept under `revisions/`. No disk confuses two keys' locations. */
export function archiveLocation(key: string, rev: number): string {
  let folder = key
    .split('/')
    .map((segment) => escapeSegment(segment, UNSAFE_FOLDER))
    .join('/');
  if (isAmbiguous(key) || Buffer.byteLength(folder) > LOCATION_BYTES) {
    const hash = createHash('sha256').update(key).digest('hex').slice(0, 32);
    folder = `${splitByBytes(folder, 200)[0]}%=${hash}`;
  }
  return `${folder}/r${String(rev).padStart(4, '0')}.md`;
}

function escapeSegment(segment: string, unsafe: RegExp): string {
  const isPlain =
    segment.search(unsafe) < 0 &&
    Buffer.byteLength(segment) <= NAME_BYTES &&
    !segment.endsWith(CONTINUED) &&
    readEscaped(segment, unsafe) === undefined;
  if (isPlain) return segment;
  const escaped = segment.replaceAll('%', '%25').replace(unsafe, percentEncode);
  if (Buffer.byteLength(escaped) <= NAME_BYTES) return escaped;
  return splitByBytes(escaped, NAME_BYTES - 2 * CONTINUED.length).join(`${CONTINUED}/${CONTINUED}`);
}

/** The segment that is escaped as `name`, if there is one. */
function readEscaped(name: string, unsafe: RegExp): string | undefined {
  if (!name.includes('%')) return undefined;
  const segment = name
    .replaceAll(`${CONTINUED}/${CONTINUED}`, '')
    .replace(/(?:%[\dA-F]{2})+/g, (codes) =>
      Buffer.from(codes.replaceAll('%', ''), 'hex').toString(),
    );
  if (segment === name || segment.includes('/')) return undefined;
  return escapeSegment(segment, unsafe) === name ? segment : undefined;
}

const percentEncode = (character: string): string =>
  Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');

/** Cuts between characters. */
function splitByBytes(text: string, limit: number): string[] {
  const pieces: string[] = [];
  for (let rest = text; rest !== ''; ) {
    const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(limit));
    pieces.push(rest.slice(0, read));
    rest = rest.slice(read);
  }
  return pieces;
}
