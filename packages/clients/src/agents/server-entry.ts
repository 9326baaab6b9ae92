import { isDeepStrictEqual } from 'node:util';
import { WikiError } from '@wiki/core/api';
import { jsonAt, missingJson, removeJson, setJson } from '../config-files/json-edits.ts';
import { removeTomlTable, setTomlTable, tomlAt } from '../config-files/toml-edits.ts';
import type { Entry } from './entry.ts';
import { argumentsOf, type Launch } from './launch.ts';

const SERVER_NAME = 'wiki';

const stdioOf = (launch: Launch) => ({ command: launch.node, args: argumentsOf(launch, 'stdio') });

/** Only `command` and `args` are setup's. Whatever else a person or the client puts there stays. */
function serverEntry(name: string, file: string, read: (text: string) => unknown) {
  return {
    name,
    file,
    what: 'the server',
    find(text, known) {
      const server = read(text);
      if (server === undefined) return [];
      const { command, args } = Object(server);
      const launch = known.find((each) => isDeepStrictEqual(stdioOf(each), { command, args }));
      return launch ? [launch] : 'foreign';
    },
    switchedOff(text) {
      const { enabled, disabled } = Object(read(text));
      return enabled === false || disabled === true ? 'it is disabled there' : undefined;
    },
  } satisfies Partial<Entry>;
}

export interface JsonServerFormat {
  key: string;
  /** What the client wants beside the command. */
  fields?: object;
  /** What the client would take for a variable in a string. None has a way to escape it. */
  variable?: RegExp;
}

export function jsonServerEntry(
  name: string,
  file: string,
  { key, fields, variable = /\$\{/ }: JsonServerFormat,
): Entry {
  const path = [key, SERVER_NAME];
  const entry = serverEntry(name, file, (text) => jsonAt(text, path));
  return {
    ...entry,
    add(text, launch) {
      const { command, args } = stdioOf(launch);
      const misread = [command, ...args].find((word) => variable.test(word));
      if (misread)
        throw new WikiError('VALIDATION', `${name} would read a variable in the path ${misread}`);
      if (jsonAt(text, path) === undefined)
        return setJson(text, path, { ...fields, command, args });
      if (entry.find(text, [launch]) !== 'foreign') return text;
      return setJson(setJson(text, [...path, 'command'], command), [...path, 'args'], args);
    },
    remove: (text, known) =>
      entry.find(text, known) === 'foreign' ? text : removeJson(text, path),
    missing: (text) => missingJson(text, [key]),
  };
}

export function tomlServerEntry(name: string, file: string): Entry {
  const path = ['mcp_servers', SERVER_NAME];
  const entry = serverEntry(name, file, (text) => tomlAt(text, path));
  return {
    ...entry,
    add(text, launch) {
      const found = entry.find(text, [launch]);
      const current = found !== 'foreign' && found.length > 0;
      return current ? text : setTomlTable(text, path, stdioOf(launch));
    },
    remove: (text, known) =>
      entry.find(text, known) === 'foreign' ? text : removeTomlTable(text, path),
    missing: () => [],
  };
}
