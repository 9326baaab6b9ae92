import { parse } from 'smol-toml';
import type { FieldEntry, FieldSyntax } from './field-syntax.ts';
import { lineStartAt, nextLineStart } from './lines.ts';
import { isMapping } from './plain-json.ts';

// Strings, comments and single characters: enough to tell where a valid statement ends.
const TOKEN =
  /"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\r\n]*|[^ \t]/g;

export const tomlFields: FieldSyntax = {
  locate(source) {
    const entries: FieldEntry[] = [];
    let entry: FieldEntry | undefined;
    let depth = 0;
    for (const { 0: token, index } of source.matchAll(TOKEN)) {
      if (token.startsWith('#')) continue;
      if (token === '\r' || token === '\n') {
        if (depth > 0 || !entry) continue;
        entries.push({ ...entry, end: nextLineStart(source, index) });
        entry = undefined;
        continue;
      }
      // Whatever follows a [table] line belongs to that table.
      if (!entry && token === '[') break;
      entry ??= { key: '', start: lineStartAt(source, index), end: 0, valueStart: 0, valueEnd: 0 };
      if (token === '=' && !entry.valueStart) {
        entry.valueStart = index + 1;
        entry.key = Object.keys(parse(`${source.slice(entry.start, index)} = 0`))[0] ?? '';
      }
      if (token === '[' || token === '{') depth++;
      if (token === ']' || token === '}') depth--;
      entry.valueEnd = index + token.length;
    }
    return { entries, insertAt: entries.at(-1)?.end ?? 0 };
  },

  writeField: (key, value) => `${pair(key, value)}\n`,

  writeValue: (value, old, comment) => `${/^[ \t]*/.exec(old)?.[0]}${inline(value)}${comment}`,
};

const pair = (key: string, value: unknown) =>
  `${/^[\w-]+$/.test(key) ? key : inline(key)} = ${inline(value)}`;

/** On one line, since a [table] of its own would take in the fields below it. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isMapping(value)) return JSON.stringify(value).replaceAll('\x7F', '\\u007F');
  const pairs = Object.entries(value).map(([key, item]) => pair(key, item));
  return `{ ${pairs.join(', ')} }`;
}
