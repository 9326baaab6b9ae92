import { CORE_SCHEMA, constructFromEvents, mergeTag, type Schema, YAMLException } from 'js-yaml';
import { parse as parseToml, TomlError } from 'smol-toml';
import type { Fields } from '../api/common.ts';
import { bomLength, clip, oneLine, withLineEnds } from './lines.ts';
import { isMapping, toPlainFields } from './plain-json.ts';
import { parseYaml } from './yaml-indentation.ts';

export interface Frontmatter {
  fields: Fields;
  /** Why the block could not be read, if it could not. */
  problem?: string;
  /** The first offset after any BOM and frontmatter. */
  bodyStart: number;
}

/** The whole lines between the two fences. */
export interface FrontmatterBlock {
  format: 'YAML' | 'TOML';
  start: number;
  source: string;
}

export const FRONTMATTER_CHARACTERS = 1024 * 1024;

const OPENING = /^\uFEFF?(---|\+\+\+)[ \t]*(?:\r\n?|\n)/;
const FORMATS = {
  YAML: {
    fence: '---',
    closing: /[\r\n](?:---|\.\.\.)[ \t]*(?:\r\n?|\n|$)/g,
    field: /^[ \t]*["']?[\p{L}_][\p{L}\p{N}_. -]{0,60}["']?[ \t]*:(?!\/\/)/mu,
  },
  TOML: {
    fence: '+++',
    closing: /[\r\n]\+\+\+[ \t]*(?:\r\n?|\n|$)/g,
    field: /^[ \t]*["']?[\w.-]+["']?[ \t]*[=:]/m,
  },
};

// The core schema has no timestamps, so dates stay as they were written.
let yamlSchema: Schema | undefined;

export function readFrontmatter(content: string): Frontmatter {
  const { block: _block, ...frontmatter } = findFrontmatter(content);
  return frontmatter;
}

export function findFrontmatter(content: string): Frontmatter & { block?: FrontmatterBlock } {
  const none = { fields: {}, bodyStart: bomLength(content) };
  const opening = OPENING.exec(content);
  if (!opening) return none;
  const format = opening[1] === FORMATS.YAML.fence ? 'YAML' : 'TOML';
  const { fence, closing, field } = FORMATS[format];
  const start = opening[0].length;

  closing.lastIndex = start - 1;
  const closed = closing.exec(content);
  if (!closed) {
    if (field.exec(content.slice(start, start + 200))?.index !== 0) return none;
    return { ...none, problem: `The frontmatter is never closed: end it with a line of ${fence}.` };
  }

  const bodyStart = closing.lastIndex;
  const block = { format, start, source: content.slice(start, closed.index + 1) } as const;
  try {
    return { fields: loadFields(block), bodyStart, block };
  } catch (error) {
    // Without any field, the fences are two rules with prose between them.
    if (!field.test(block.source)) return none;
    return { fields: {}, problem: describeProblem(format, error), bodyStart, block };
  }
}

export function loadFields({ format, source }: FrontmatterBlock, schema?: Schema): Fields {
  if (source.length > FRONTMATTER_CHARACTERS) {
    throw new RangeError(`it is longer than ${FRONTMATTER_CHARACTERS} characters`);
  }
  yamlSchema ??= CORE_SCHEMA.withTags(mergeTag);
  const documents =
    format === 'YAML'
      ? loadYaml(source, schema ?? yamlSchema)
      : [parseToml(withLineEnds(source, '\n'), { integersAsBigInt: 'asNeeded' })];
  const fields = documents[0] ?? {};
  if (documents.length > 1 || !isMapping(fields)) {
    throw new TypeError('it is not a list of `name: value` lines');
  }
  return toPlainFields(fields, 4 * source.length + 65_536);
}

function loadYaml(source: string, schema: Schema): unknown[] {
  const { events, text } = parseYaml(source);
  return constructFromEvents(events, { source: text, schema });
}

function describeProblem(format: FrontmatterBlock['format'], error: unknown): string {
  const brief = (reason: string) => clip(oneLine(reason), 200).toWellFormed();
  if (error instanceof YAMLException) {
    const place = error.mark ? ` at line ${error.mark.line + 2}` : '';
    const advice = 'Put quotes around a value that holds ": " or starts with punctuation.';
    return `The frontmatter is not valid YAML${place}: ${brief(error.reason)}. ${advice}`;
  }
  if (error instanceof TomlError) {
    const [reason = ''] = error.message.replace('Invalid TOML document: ', '').split('\n', 1);
    return `The frontmatter is not valid TOML at line ${error.line + 1}: ${brief(reason)}.`;
  }
  const reason = error instanceof Error ? error.message : String(error);
  return `The ${format} frontmatter cannot be read: ${brief(reason)}.`;
}
