import type { JsonPath } from '../config-files/json-edits.ts';
import type { Launch } from './launch.ts';

/** What setup keeps in one file of a client: the server, or the hooks. */
export interface Entry {
  name: string;
  file: string;
  /** Such as "the server". */
  what: string;
  /** Which of these launches the file holds; `foreign` if a person wrote or changed the entry. */
  find(text: string, known: Launch[]): Launch[] | 'foreign';
  /** Brings an entry of a known launch up to date, or adds one. */
  add(text: string, launch: Launch, known: Launch[]): string;
  remove(text: string, known: Launch[]): string;
  /** The JSON objects and lists that `add` would have to make around the entry. */
  missing(text: string): JsonPath[];
  /** Why the client would ignore the entry, if it would. */
  switchedOff(text: string): string | undefined;
}
