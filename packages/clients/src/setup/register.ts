import { existsSync, lstatSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Entry } from '../agents/entry.ts';
import type { Launch } from '../agents/launch.ts';
import { inspectConfig, type Rewrite, rewriteConfig } from '../config-files/config-file.ts';
import { removeJsonIfEmpty } from '../config-files/json-edits.ts';
import type { Outcome } from '../step.ts';
import { addToLedger, type Ledger, readLedger } from './ledger.ts';

export const leftAlone = ({ file, what }: Entry): Outcome => ({
  state: 'warning',
  message: `${file} has its own entry for ${what}, which was left alone. For setup's, remove it and run \`wiki setup\`.`,
});

const missingPaths = (path: string): string[] =>
  existsSync(path) || dirname(path) === path ? [] : [path, ...missingPaths(dirname(path))];

export async function register(entry: Entry, launch: Launch, dryRun?: boolean): Promise<Outcome> {
  const { file, what } = entry;
  const known = [launch, ...readLedger().launches];
  const add: Rewrite = (text = '') =>
    entry.find(text, known) === 'foreign' ? text : entry.add(text, launch, known);
  const { found, current, missing } = inspectConfig(file, (text = '') => ({
    found: entry.find(text, known),
    current: add(text) === text,
    missing: entry.missing(text),
  }));
  if (found === 'foreign') return leftAlone(entry);
  if (current) return { state: 'ok', message: `${file} has ${what}` };
  if (!dryRun) {
    await addToLedger({ made: missingPaths(file), containers: { [file]: missing } });
    await rewriteConfig(file, add);
  }
  const [planned, done, where] =
    found.length > 0 ? ['Would update', 'Updated', 'in'] : ['Would add', 'Added', 'to'];
  return { state: 'changed', message: `${dryRun ? planned : done} ${what} ${where} ${file}` };
}

export function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** What setup made around the entry goes too, unless something else has been put in it since. */
export async function unregister(entry: Entry, ledger: Ledger, dryRun?: boolean): Promise<Outcome> {
  const { file, what } = entry;
  const innermostFirst = ledger.containers[file]?.toSorted((a, b) => b.length - a.length) ?? [];
  const remove: Rewrite = (text) => {
    if (text === undefined) return undefined;
    const rest = innermostFirst.reduce(removeJsonIfEmpty, entry.remove(text, ledger.launches));
    const goes = rest === '' && ledger.made.includes(file) && !lstatSync(file).isSymbolicLink();
    return goes ? undefined : rest;
  };
  const found = inspectConfig(file, (text = '') => entry.find(text, ledger.launches));
  if (found === 'foreign')
    return { state: 'skipped', message: `${file} has its own entry for ${what}` };
  if (found.length === 0) return { state: 'skipped', message: 'Nothing to remove' };
  if (!dryRun) {
    await rewriteConfig(file, remove);
    for (let up = dirname(file); ledger.made.includes(up); up = dirname(up)) removeIfEmpty(up);
  }
  return {
    state: 'changed',
    message: `${dryRun ? 'Would remove' : 'Removed'} ${what} from ${file}`,
  };
}
