import { formatRef, WikiError } from '@wiki/core/api';
import { readSettings } from '@wiki/runtime';
import { dataCommand } from '../command.ts';
import { print, printLines } from '../output.ts';

const backup = dataCommand('backup', 'make a consistent copy that is itself a data directory')
  .argument('<dir>', 'a new or empty folder')
  .action(async (folder, flags) => {
    if (!folder) throw new WikiError('VALIDATION', 'Name a new or empty folder for the backup.');
    const { backUpWiki } = await import('@wiki/runtime/storage');
    const report = await backUpWiki(readSettings(flags), folder);
    print(flags, report, ({ pages, revisions }) => [
      `${pages} pages with ${revisions} revisions backed up to ${folder}`,
    ]);
    printLines(
      report.damaged.map(
        (revision) =>
          `CORRUPT: The file of ${formatRef(revision)} is missing or damaged, so this backup lacks it. Keep your earlier backups, and put it back from one.`,
      ),
      process.stderr,
    );
    if (report.damaged.length > 0) process.exitCode = 1;
  });

const migrate = dataCommand('migrate', 'move the wiki to PostgreSQL')
  .requiredOption('--to <url>', 'an empty database: postgres://user@host/name')
  .option(
    '--revisions <url>',
    'an empty shared folder or s3://bucket/prefix for revision files (default: WIKI_REVISIONS_URL, else they stay)',
  )
  .action(async ({ to, revisions, ...flags }) => {
    const { migrateWiki } = await import('@wiki/runtime/storage');
    const report = await migrateWiki(readSettings(flags), { url: to, revisionsUrl: revisions });
    print(flags, report, (moved) => [
      `${moved.pages} pages with ${moved.revisions} revisions moved to ${moved.database}.`,
      'The old store now refuses writes and no longer opens. Restart every server and agent with:',
      '  WIKI_DATABASE_URL=(the URL that you gave to --to)',
      `  WIKI_REVISIONS_URL=${moved.revisions_url}`,
    ]);
  });

export const storageCommands = [backup, migrate];
