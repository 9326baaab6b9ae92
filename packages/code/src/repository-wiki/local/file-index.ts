import { randomUUID } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { pacer, sha256Of } from '@wiki/core/extend';
import { trackedFiles } from '../../git/index.ts';
import { counted } from '../prose.ts';
import { Failure } from '../wiki.ts';
import { cacheFolder, sweepAround } from './cache-folder.ts';
import { isWorthReading } from './file-roles.ts';
import { type IndexedFile, indexFile, readText } from './indexed-file.ts';
import { termsOf } from './passages.ts';

/** Raise it when what is kept about a file changes. */
const FORMAT = 1;
const SHARDS = 32;
const MAX_FILES = 100_000;
/** A file written twice within one tick of the disk's clock shows the same times after both. */
const CLOCK_TICK_MS = 2000;

interface Entry {
  /** The file's size and times; empty when they were too recent to be trusted. */
  stamp: string;
  hash: string;
  /** Absent for a file that is not readable text. */
  file: IndexedFile | undefined;
}

type Shard = Map<string, Entry>;

export interface Files {
  /** The same array for as long as no file changes. */
  files: IndexedFile[];
  /** Tracked files that are in the working tree but are too large, minified, binary or UTF-16. */
  unread: string[];
}

function shardNumber(path: string): number {
  let hash = 0;
  for (let at = 0; at < path.length; at++) hash = (hash * 33 + path.charCodeAt(at)) % 65_521;
  return hash % SHARDS;
}

/**
 * What is known about a checkout's files, kept in memory and in shards on disk. Each entry is
 * checked against its file before use and shards are replaced whole, so processes need no lock:
 * a lost, stale or damaged shard costs only the time to read its files again.
 */
export function fileIndex(cacheDir: string, root: string): () => Promise<Files> {
  const folder = cacheFolder(cacheDir, root);
  // Terms from another version of the analyser would match nothing.
  const version = `${FORMAT} ${termsOf('Running getUserById utf8 миграции 合約').terms.join()}`;
  let shards: Shard[] | undefined;
  let current: Files | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function load(number: number): Promise<Shard> {
    try {
      const saved = deserialize(await readFile(join(folder, `${number}.bin`)));
      return saved.version === version ? saved.shard : new Map();
    } catch {
      return new Map();
    }
  }

  async function save(number: number, shard: Shard) {
    const temporary = join(folder, `${randomUUID()}.tmp`);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(temporary, serialize({ version, shard }));
      await rename(temporary, join(folder, `${number}.bin`));
    } catch {
      // A full or read-only cache makes the next process slower, and no answer wrong.
      await rm(temporary, { force: true }).catch(() => {});
    }
  }

  async function entryFor(path: string, known: Entry | undefined): Promise<Entry | undefined> {
    const status = statusOf(join(root, path));
    if (!status) return undefined;
    const settled = Date.now() - Math.max(status.ctimeMs, status.mtimeMs) > CLOCK_TICK_MS;
    const stamp = settled ? `${status.size} ${status.mtimeMs} ${status.ctimeMs} ${status.ino}` : '';
    if (stamp && stamp === known?.stamp) return known;
    const text = await readText(root, path).catch(() => undefined);
    if (text === undefined)
      return known?.hash === '' ? known : { stamp: '', hash: '', file: undefined };
    const hash = sha256Of(text);
    if (hash !== known?.hash) return { stamp, hash, file: await indexFile(path, text) };
    return stamp === known.stamp ? known : { ...known, stamp };
  }

  async function refresh(): Promise<Files> {
    const paths = (await trackedFiles(root)).filter(isWorthReading);
    if (paths.length > MAX_FILES) {
      throw new Failure(
        'VALIDATION',
        `The repository has ${counted(paths.length, 'file')}; a local wiki takes at most ${counted(MAX_FILES, 'file')}.`,
      );
    }
    if (!shards) await sweepAround(folder);
    shards ??= await Promise.all(Array.from({ length: SHARDS }, (_, number) => load(number)));
    const before = shards;
    const after = before.map((): Shard => new Map());
    const next: Files = { files: [], unread: [] };
    const pause = pacer();
    for (const path of paths) {
      await pause();
      const number = shardNumber(path);
      const entry = await entryFor(path, before[number]?.get(path));
      if (!entry) continue;
      after[number]?.set(path, entry);
      if (entry.file) next.files.push(entry.file);
      else next.unread.push(path);
    }
    shards = after;
    await Promise.all(
      after.map((shard, number) => isSame(shard, before[number]) || save(number, shard)),
    );
    const { files } = current ?? next;
    const unchanged =
      files.length === next.files.length && files.every((file, at) => file === next.files[at]);
    current = unchanged ? { ...next, files } : next;
    return current;
  }

  // One at a time: a call that arrives during a refresh must still see the edits made before it.
  return () => {
    const result = queue.then(refresh);
    queue = result.catch(() => {});
    return result;
  };
}

const isSame = (shard: Shard, other: Shard | undefined) =>
  shard.size === other?.size && [...shard].every(([path, entry]) => other.get(path) === entry);

/** Synchronous, because for thousands of files that is several times faster. */
function statusOf(file: string) {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}
