import { isDeepStrictEqual } from 'node:util';
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { lineEndOf, splice, unreadable } from './config-file.ts';

// Edits one table of a TOML file, and leaves every other byte.

type Values = Record<string, string | string[]>;

function parse(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: '1.1' });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw unreadable(`It is not valid TOML (${error.message} on line ${error.lineNumber})`);
  }
}

export const tomlAt = (text: string, path: string[]): unknown =>
  path.reduce<unknown>((value, key) => Object(value)[key], getStaticTOMLValue(parse(text)));

/** The table and those inside it, in the file's order. */
const tablesUnder = (text: string, path: string[]) =>
  parse(text).body[0].body.filter(
    (node): node is AST.TOMLTable =>
      node.type === 'TOMLTable' && path.every((key, depth) => node.resolvedKey[depth] === key),
  );

/** JSON's strings are TOML's too. */
const format = (value: string | string[]) =>
  Array.isArray(value)
    ? `[${value.map((item) => JSON.stringify(item)).join(', ')}]`
    : JSON.stringify(value);

const writtenInline = (path: string[]) =>
  unreadable(`It writes ${path[0]} inline, where a table such as [${path.join('.')}] is needed`);

function holds(text: string, path: string[], values: Values): boolean {
  try {
    const table = Object(tomlAt(text, path));
    return Object.entries(values).every(([key, value]) => isDeepStrictEqual(table[key], value));
  } catch {
    return false;
  }
}

/** Appends the table, or changes the values of keys that it already has. */
export function setTomlTable(text: string, path: string[], values: Values): string {
  const table = tablesUnder(text, path).find((node) => node.resolvedKey.length === path.length);
  let edited = text;
  if (table) {
    for (const { key, value } of table.body.toReversed()) {
      const wanted = values[getStaticTOMLValue(key).join('.')];
      if (wanted !== undefined) edited = splice(edited, ...value.range, format(wanted));
    }
  } else {
    const pairs = Object.entries(values).map(([key, value]) => `${key} = ${format(value)}`);
    const lines = [...(text ? [''] : []), `[${path.join('.')}]`, ...pairs, ''];
    edited += lines.join(lineEndOf(text));
  }
  if (!holds(edited, path, values)) throw writtenInline(path);
  return edited;
}

/** Tables inside it go too: left behind, they would be a server without a command. */
export function removeTomlTable(text: string, path: string[]): string {
  let edited = text;
  for (const { range } of tablesUnder(text, path).toReversed()) {
    const before = edited.slice(0, range[0]);
    const after = edited.slice(range[1]).replace(/^[ \t]*\r?\n/, '');
    const separator = after === '' ? /\r?\n$/ : /(?<=\n)\r?\n$/;
    edited = before.replace(separator, '') + after;
  }
  if (tomlAt(edited, path) !== undefined) throw writtenInline(path);
  return edited;
}
