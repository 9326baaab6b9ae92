import { open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Ref } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { databaseFile, makePrivateFolder, revisionsFolder } from '../store/data-directory.ts';
import { explainFailure } from '../store/failures.ts';
import { fileArchive, syncFolders } from '../store/file-archive.ts';
import type { RevisionRow } from '../store/rows.ts';
import { scanRevisions } from '../store/scan.ts';
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts';
import type { Reader, Store } from '../store/store.ts';
import { copyFiles } from './copy-files.ts';
import type { CopyReport, Original } from './source.ts';

export interface BackupReport extends CopyReport {
  /** Revisions whose file is missing or damaged in the original, and so missing in the backup. */
  damaged: Ref[];
}

/** Stands in for the database until the end, so that half a backup cannot open as an empty wiki. */
const UNFINISHED = 'This backup was never finished. Delete its folder and make another.\n';

async function syncFile(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

async function claim(folder: string): Promise<void> {
  makePrivateFolder(folder);
  // A newly formatted volume has this folder.
  if ((await readdir(folder)).some((name) => name !== 'lost+found')) {
    throw new WikiError('ALREADY_EXISTS', `${folder} is not empty. Name a new or empty folder.`);
  }
  await writeFile(databaseFile(folder), '', { flag: 'wx', mode: 0o600 });
}

/** Records in the copy a purge that came after its snapshot. False if there was none. */
async function followPurge(original: Reader, copy: Store, stale: RevisionRow): Promise<boolean> {
  const [revision] = await original.revisions(stale.key, stale.rev, 1);
  if (!revision?.purged) return false;
  await copy.write(async (write) => {
    await write.updateRevision(revision);
    const [page] = await write.pagesByKey([revision.key]);
    if (page?.rev === revision.rev) await write.updatePage({ ...page, title: revision.title });
  });
  return true;
}

async function fill({ source, archive }: Original, file: string, folder: string) {
  await source.copyTo(file);
  const copy = await openSqliteStore(file);
  try {
    const files = fileArchive(revisionsFolder(folder));
    const { unreadable, ...copied } = await copyFiles(copy.read, archive, files);
    const damaged: Ref[] = [];
    for (const revision of unreadable) {
      if (await followPurge(source.read, copy, revision)) continue;
      damaged.push({ path: revision.path, rev: revision.rev });
    }
    if (damaged.length < unreadable.length) await copy.scrub();
    const [complaint] = await copy.check();
    if (complaint) {
      throw new WikiError(
        'CORRUPT',
        `The database is damaged (${complaint}). Run \`wiki verify\`.`,
      );
    }
    let revisions = 0;
    for await (const batch of scanRevisions(copy.read)) revisions += batch.length;
    return { pages: (await copy.read.node(''))?.pages ?? 0, revisions, ...copied, damaged };
  } finally {
    await copy.close();
  }
}

/** Makes `target` a data directory that holds one state of the wiki. It takes no lock. */
export async function backUp(original: Original, target: string): Promise<BackupReport> {
  const folder = resolve(target);
  const database = databaseFile(folder);
  const partial = `${database}.partial`;
  const failed = (error: unknown) => {
    const { code, message } = explainFailure(error);
    return new WikiError(code, `No backup was made in ${folder}. ${message}`, {}, { cause: error });
  };

  await claim(folder).catch((error) => Promise.reject(failed(error)));
  try {
    await writeFile(database, UNFINISHED);
    await syncFile(database);
    const report = await fill(original, partial, folder);
    await syncFile(partial);
    await rename(partial, database);
    await syncFolders([folder]);
    // A parent that may be entered but not read cannot be synced.
    await syncFolders([dirname(folder)]).catch(() => {});
    return report;
  } catch (error) {
    const made = ['', '-wal', '-shm', '-journal'].map((suffix) => partial + suffix);
    try {
      for (const path of [...made, revisionsFolder(folder), database]) {
        await rm(path, { recursive: true, force: true });
      }
    } catch {
      // What stays is marked as unfinished, and the first failure is the one to tell.
    }
    throw failed(error);
  }
}
