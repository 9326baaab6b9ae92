import { join } from 'node:path';
import { configFolder } from '@wiki/runtime';
import * as z from 'zod';
import { launchSchema } from '../agents/launch.ts';
import { readOwnFile, writeOwnFile } from '../config-files/own-file.ts';

/** What setup has done for this user. It is noted before it is done, so that undo never misses it. */
const ledgerSchema = z.object({
  /** Every launch written since the last undo, newest first. An entry with another is a person's. */
  launches: z.array(launchSchema),
  /** Where the clients' files were each time, since undo may run in a shell that says otherwise. */
  places: z.array(z.record(z.string(), z.string())),
  /** Files and folders that did not exist. */
  made: z.array(z.string()),
  /** By file, the JSON objects and lists that did not exist. */
  containers: z.record(z.string(), z.array(z.array(z.union([z.string(), z.int()])))),
});

export type Ledger = z.infer<typeof ledgerSchema>;

export const ledgerFile = (): string => join(configFolder(), 'setup.json');

export const readLedger = (): Ledger =>
  readOwnFile(ledgerFile(), ledgerSchema) ?? { launches: [], places: [], made: [], containers: {} };

const distinct = <T>(items: T[]): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

export async function addToLedger(additions: Partial<Ledger>): Promise<void> {
  const { launches, places, made, containers } = readLedger();
  for (const [file, paths] of Object.entries(additions.containers ?? {}))
    containers[file] = distinct([...(containers[file] ?? []), ...paths]);
  await writeOwnFile(ledgerFile(), {
    launches: distinct(
      [...(additions.launches ?? []), ...launches].map((l) => launchSchema.parse(l)),
    ),
    places: distinct([...places, ...(additions.places ?? [])]),
    made: distinct([...made, ...(additions.made ?? [])]),
    containers,
  });
}
