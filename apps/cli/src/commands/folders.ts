import { Command } from '@commander-js/extra-typings';
import type { Caller } from '@wiki/core/api';
import type { FolderReport } from '@wiki/core/folders';
import { readSettings } from '@wiki/runtime';
import { dataCommand, withExistingWiki, withWiki, writeCommand } from '../command.ts';
import { print } from '../output.ts';

type Progress = (done: number, total: number) => void;

const OTHER_FILES_LISTED = 20;
/** In a log, a line now and then stands in for the bar. */
const LOG_EVERY_MS = 5000;

function reportLines({ created, updated, unchanged, left_out, warnings }: FolderReport): string[] {
  const others = left_out.filter((item) => !item.markdown);
  const listed = [
    ...others.slice(0, OTHER_FILES_LISTED),
    ...left_out.filter((item) => item.markdown),
  ];
  return [
    ...warnings.map(({ file, message }) => `warning: ${file}: ${message}`),
    ...listed.map(({ file, reason }) => `left out: ${file}: ${reason}`),
    ...(others.length > OTHER_FILES_LISTED
      ? [
          `left out: ${others.length - OTHER_FILES_LISTED} more that are not Markdown; --json lists them`,
        ]
      : []),
    `${created} created, ${updated} updated, ${unchanged} unchanged, ${left_out.length} left out`,
  ];
}

async function transfer(
  flags: { json?: boolean },
  work: (onProgress: Progress) => Promise<FolderReport>,
): Promise<void> {
  // On a large machine V8 would let garbage grow to several times what is in use.
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
  const { default: progress } = await import('cli-progress');
  const options = {
    format: '{bar} {value}/{total}',
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: !flags.json,
    notTTYSchedule: LOG_EVERY_MS,
  };
  const bar = new progress.SingleBar(options, progress.Presets.shades_classic);
  const report = await work((done, total) =>
    bar.isActive ? bar.update(done) : bar.start(total, done),
  ).finally(() => bar.stop());
  print(flags, report, reportLines);
  if (report.left_out.some((item) => item.markdown)) process.exitCode = 1;
}

const importCommand = writeCommand(
  'import',
  'save a folder of Markdown files as pages; safe to repeat',
)
  .argument('<dir>', 'a/b.md in it becomes the page a/b')
  .option('--into <path>', 'put the pages under this path')
  .option(
    '--overwrite',
    'also replace pages that were edited, moved or deleted since they were imported',
  )
  .action(async (dir, { data, json, ...options }) => {
    const bulk = !readSettings({ data }).service;
    const { startDigestThread } = await import('../digest-thread.ts');
    const thread = bulk ? startDigestThread(digestThread.name()) : undefined;
    const { importFolder } = await import('@wiki/core/folders');
    const work = (wiki: Caller) =>
      transfer({ json }, (onProgress) => importFolder(wiki, dir, { ...options, bulk, onProgress }));
    await withWiki({ data }, work, { digestPages: thread?.digestPages }).finally(thread?.stop);
  });

export const digestThread = new Command('digest-thread').action(async () =>
  (await import('../digest-thread.ts')).runDigestThread(),
);

const exportCommand = dataCommand('export', 'write the current pages as Markdown files')
  .argument('<dir>', 'the page a/b becomes a/b.md in it')
  .option('--prefix <path>', 'only this subtree')
  .option('--overwrite', 'also replace files that differ from their pages')
  .action(async (dir, { data, json, ...options }) => {
    const { exportFolder } = await import('@wiki/core/folders');
    await withExistingWiki({ data }, (wiki) =>
      transfer({ json }, (onProgress) => exportFolder(wiki, dir, { ...options, onProgress })),
    );
  });

export const folderCommands = [importCommand, exportCommand];
