import type { WikiOptions } from '@wiki/core';
import { WikiError } from '@wiki/core/api';
import { explainFailure, fileArchive, revisionsFolder } from '@wiki/core/extend';
import type { Original } from '@wiki/core/transfer';
import type { Settings } from './settings.ts';

const loadPostgres = () => import('@wiki/postgres');
const loadTransfer = () => import('@wiki/core/transfer');

async function placeOf({ revisionsUrl, dataDir, env }: Settings) {
  const { folderAt, placeAt } = await loadPostgres();
  return revisionsUrl ? placeAt(revisionsUrl, env) : folderAt(revisionsFolder(dataDir));
}

async function openPostgres(databaseUrl: string, settings: Settings) {
  const { openPostgresStore, pair } = await loadPostgres();
  // Otherwise `wiki verify --data BACKUP` on a server would check the database and not the backup.
  if (await (await loadTransfer()).holdsWorkingWiki(settings.dataDir)) {
    throw new WikiError(
      'VALIDATION',
      `WIKI_DATABASE_URL names one wiki, and ${settings.dataDir} holds another. Unset the variable, give --data another folder, or move that wiki with \`wiki migrate\`.`,
    );
  }
  const place = await placeOf(settings);
  const store = await openPostgresStore(databaseUrl);
  await pair(store, place).catch(async (error) => {
    await store.close();
    throw explainFailure(error);
  });
  return { store, archive: place.archive };
}

/** The database and archive that the settings name, where they are not the data directory's own. */
export async function openStorage(
  settings: Settings,
): Promise<Pick<WikiOptions, 'store' | 'archive'>> {
  if (settings.databaseUrl) return openPostgres(settings.databaseUrl, settings);
  if (!settings.revisionsUrl) return {};
  throw new WikiError(
    'VALIDATION',
    'WIKI_REVISIONS_URL needs WIKI_DATABASE_URL: a SQLite wiki keeps its files in its data directory. Set both or neither.',
  );
}

async function withOriginal<T>(settings: Settings, work: (original: Original) => Promise<T>) {
  if (settings.service) {
    throw new WikiError(
      'VALIDATION',
      'This command needs the store itself, and WIKI_URL names a service. Run it on the server, or give --data.',
    );
  }
  let original: Original | undefined;
  try {
    if (settings.databaseUrl) {
      const { store, archive } = await openPostgres(settings.databaseUrl, settings);
      original = { source: store, archive };
    } else {
      const source = await (await loadTransfer()).openSqliteSource(settings.dataDir);
      original = { source, archive: fileArchive(revisionsFolder(settings.dataDir)) };
    }
    return await work(original);
  } catch (error) {
    throw explainFailure(error);
  } finally {
    await original?.source.close();
  }
}

export async function backUpWiki(settings: Settings, folder: string) {
  const { backUp } = await loadTransfer();
  return withOriginal(settings, (original) => backUp(original, folder));
}

/** Without `revisionsUrl` the files go to the place that the settings name, or stay there. */
export async function migrateWiki(given: Settings, to: { url: string; revisionsUrl?: string }) {
  const { describeDatabase, migrateToPostgres } = await loadPostgres();
  // The variables may already have been set for the destination.
  const isLocal = !given.databaseUrl || given.databaseUrl === to.url;
  const from = isLocal ? { ...given, databaseUrl: undefined, revisionsUrl: undefined } : given;
  const place = await placeOf({ ...given, revisionsUrl: to.revisionsUrl || given.revisionsUrl });
  const holdsFiles = place.name === (await placeOf(from)).name;
  const report = await withOriginal(from, (original) =>
    migrateToPostgres(original, { url: to.url, place, holdsFiles }),
  );
  return { ...report, database: describeDatabase(to.url), revisions_url: place.name };
}

export async function requireExistingStore({
  service,
  databaseUrl,
  dataDir,
}: Settings): Promise<void> {
  if (!service && !databaseUrl) (await loadTransfer()).requireWikiIn(dataDir);
}
