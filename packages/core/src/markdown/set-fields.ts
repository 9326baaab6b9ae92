import type { Fields } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import {
  FRONTMATTER_CHARACTERS,
  type FrontmatterBlock,
  findFrontmatter,
  readFrontmatter,
} from './frontmatter.ts';
import { bomLength, lineEndOf, withLineEnds } from './lines.ts';
import { isMapping, toPlainFields } from './plain-json.ts';
import { tomlFields } from './toml-fields.ts';
import { toYaml, yamlFields } from './yaml-fields.ts';

const EDIT_AS_TEXT = 'Change the frontmatter with exact replacements instead.';

/** A new page. Fields that are null or undefined are left out. */
export function composePage(fields: Fields, body: string): string {
  const present = Object.entries(checked(fields)).filter(([, value]) => value !== null);
  const yaml = present.length > 0 ? toYaml(Object.fromEntries(present)) : '';
  refuseIfTooLong(yaml.length);
  // An empty block keeps a body that starts with one of its own from being read as fields.
  const own = findFrontmatter(body);
  if (!yaml && !own.block && !own.problem) return body;
  return withLineEnds(`---\n${yaml}---\n`, lineEndOf(body)) + body.slice(bomLength(body));
}

/** Sets top-level fields, or removes those given as null, and rewrites only their own source. */
export function setFields(content: string, fields: Fields): string {
  const { fields: current, problem, block, bodyStart } = findFrontmatter(content);
  if (problem) throw new WikiError('VALIDATION', `No field was set. ${problem} ${EDIT_AS_TEXT}`);

  const changes = new Map(
    Object.entries(checked(fields)).filter(([key, value]) =>
      Object.hasOwn(current, key) ? value === null || !same(current[key], value) : value !== null,
    ),
  );
  if (changes.size === 0) return content;
  if (!block) {
    return content.slice(0, bodyStart) + composePage(fields, content.slice(bodyStart));
  }

  const source = rewrite(block, changes, lineEndOf(content));
  refuseIfTooLong(source.length);
  const result =
    content.slice(0, block.start) + source + content.slice(block.start + block.source.length);

  // Anchors, merged keys and TOML tables tie fields together; never save a wrong guess.
  const expected = Object.entries({ ...current, ...Object.fromEntries(changes) });
  const kept = expected.filter(([key]) => changes.get(key) !== null);
  const saved = readFrontmatter(result);
  if (saved.problem || !same(saved.fields, Object.fromEntries(kept))) {
    throw notInPlace(block, changes);
  }
  return result;
}

function rewrite(block: FrontmatterBlock, changes: Map<string, unknown>, lineEnd: string): string {
  const { source } = block;
  const syntax = block.format === 'YAML' ? yamlFields : tomlFields;
  const layout = syntax.locate(source);
  if (!layout) throw notInPlace(block, changes);

  const indent = /^[ \t]*/.exec(source.slice(layout.entries[0]?.start ?? source.length))?.[0] ?? '';
  const unplaced = new Map(changes);
  let result = '';
  let copied = 0;
  for (const { key, start, end, valueStart, valueEnd } of layout.entries) {
    if (!unplaced.delete(key)) continue;
    const value = changes.get(key);
    if (value === null) {
      result += source.slice(copied, start);
      copied = end;
      continue;
    }
    const comment = source.slice(valueEnd, end).replace(/[\r\n]+$/, '');
    const text = syntax.writeValue(value, source.slice(valueStart, valueEnd), comment, indent);
    result += source.slice(copied, valueStart) + withLineEnds(text, lineEnd);
    copied = valueEnd + comment.length;
  }

  const added = [...unplaced]
    .map(([key, value]) => (value === null ? '' : syntax.writeField(key, value)))
    .join('')
    .replace(/[^\n]+/g, (line) => indent + line);
  result += source.slice(copied, layout.insertAt) + withLineEnds(added, lineEnd);
  return result + source.slice(layout.insertAt);
}

function checked(fields: Fields): Fields {
  try {
    const plain = toPlainFields(fields, FRONTMATTER_CHARACTERS);
    JSON.stringify(fields, (key, value) => {
      const text = typeof value === 'string' ? `${key} ${value}` : key;
      if (/[\0\p{Cs}]/u.test(text)) throw new TypeError('it holds a NUL or a lone surrogate');
      if (key === '__proto__') throw new TypeError('no field can be named __proto__');
      return value;
    });
    return plain;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const code = error instanceof RangeError ? 'TOO_LARGE' : 'VALIDATION';
    throw new WikiError(code, `This frontmatter cannot be written: ${reason}. Change the fields.`);
  }
}

function refuseIfTooLong(length: number): void {
  if (length <= FRONTMATTER_CHARACTERS) return;
  throw new WikiError(
    'TOO_LARGE',
    `Frontmatter holds at most ${FRONTMATTER_CHARACTERS} characters. Put long text in the body.`,
  );
}

function notInPlace(block: FrontmatterBlock, changes: Map<string, unknown>): WikiError {
  const cause =
    block.format === 'YAML'
      ? 'the frontmatter is one {…} mapping, or ties fields together with anchors'
      : 'TOML has no null, and a [table] or dotted key is not a single value';
  const names = [...changes.keys()].slice(0, 10).join(', ');
  return new WikiError('VALIDATION', `Cannot set ${names} in place: ${cause}. ${EDIT_AS_TEXT}`);
}

function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  }
  if (!isMapping(a) || !isMapping(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}
