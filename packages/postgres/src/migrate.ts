import { WikiError } from '@wiki/core/api';
import { type CopyReport, copyFiles, copyRows, type Original } from '@wiki/core/transfer';
import { adopt, pair } from './archive/pairing.ts';
import type { Place } from './archive/place.ts';
import { describeDatabase, type Query } from './store/connections.ts';
import { openPostgresStore } from './store/postgres-store.ts';

async function requireUnused(query: Query, database: string): Promise<void> {
  const [[isUsed] = []] = await query<[boolean]>({
    text: 'select exists (select from revisions) or exists (select from entries)',
  });
  if (isUsed) {
    throw new WikiError(
      'ALREADY_EXISTS',
      `${database} already holds a wiki, or the tokens of one. Migrate to a new, empty database.`,
    );
  }
}

/**
 * Moves a wiki into an empty database, and its files to `place` unless they are there already.
 * The original's writers wait meanwhile, and are refused once the new database has committed.
 */
export async function migrateToPostgres(
  original: Original,
  to: { url: string; place: Place; holdsFiles: boolean },
): Promise<CopyReport> {
  const database = describeDatabase(to.url);
  const notice = `This wiki has moved to ${database}, and nothing was changed here. Set WIKI_DATABASE_URL and WIKI_REVISIONS_URL, or WIKI_URL, and restart.`;
  const target = await openPostgresStore(to.url);
  try {
    await requireUnused(target.query, database);
    if (!to.holdsFiles) await pair(target, to.place);
    return await original.source.retire(notice, (snapshot) =>
      target.locked(async (query, writer) => {
        await requireUnused(query, database);
        const copy = to.holdsFiles ? undefined : to.place.archive;
        const { files, unreadable } = await copyFiles(snapshot.read, original.archive, copy);
        const [damaged] = unreadable;
        if (damaged) {
          throw new WikiError(
            'CORRUPT',
            `The file of ${damaged.path}@${damaged.rev} is missing or damaged, so nothing was migrated. \`wiki verify\` lists every such file: put each back from a backup, or purge its revision.`,
          );
        }
        const counts = await copyRows(snapshot, writer);
        if (to.holdsFiles) await adopt(query, to.place);
        return { ...counts, files };
      }),
    );
  } finally {
    await target.close();
  }
}
