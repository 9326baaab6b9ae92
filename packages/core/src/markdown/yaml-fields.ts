import {
  COLLECTION_STYLE,
  DEFAULT_SCALAR_STYLE_RULES,
  dump,
  EVENT_ID,
  type Event,
  getScalarValue,
  SCALAR_STYLE,
  type ScalarStyleRule,
} from 'js-yaml';
import type { FieldEntry, FieldSyntax } from './field-syntax.ts';
import { lineStartAt, nextLineStart } from './lines.ts';
import { parseYaml } from './yaml-indentation.ts';

const KEY_END = /["']?\s*:/y;
const BLANK_OR_COMMENT = /^[ \t]*(?:#|[\r\n]|$)/;

export const yamlFields: FieldSyntax = {
  locate(written) {
    const { events, text: source, toSourceOffset } = parseYaml(written);
    const [, root] = events;
    if (root?.type === EVENT_ID.MAPPING && root.style === COLLECTION_STYLE.FLOW) return undefined;

    const found: { key: string; keyStart: number; keyEnd: number; contentEnd: number }[] = [];
    let depth = 0;
    let nodes = 0;
    for (const event of events) {
      if (event.type === EVENT_ID.POP) {
        depth--;
        continue;
      }
      // The document and its mapping make two levels, below which keys and values alternate.
      if (depth === 2 && nodes++ % 2 === 0 && event.type === EVENT_ID.SCALAR) {
        const { valueStart: keyStart, valueEnd: keyEnd } = event;
        found.push({ key: getScalarValue(source, event), keyStart, keyEnd, contentEnd: keyEnd });
      }
      const last = found.at(-1);
      if (last) last.contentEnd = Math.max(last.contentEnd, endOf(source, event));
      if (event.type !== EVENT_ID.SCALAR && event.type !== EVENT_ID.ALIAS) depth++;
    }

    const entries = found.map(({ key, keyStart, keyEnd, contentEnd }, index): FieldEntry => {
      KEY_END.lastIndex = keyEnd;
      const valueStart = keyEnd + (KEY_END.exec(source)?.[0].length ?? 0);
      const next = found[index + 1];
      const limit = next ? lineStartAt(source, next.keyStart) : source.length;
      const valueEnd = closingEnd(source, Math.max(contentEnd, valueStart), limit);
      return {
        key,
        start: toSourceOffset(lineStartAt(source, keyStart)),
        end: toSourceOffset(nextLineStart(source, valueEnd)),
        valueStart: toSourceOffset(valueStart),
        valueEnd: toSourceOffset(valueEnd),
      };
    });
    return { entries, insertAt: written.length };
  },

  writeField: (key, value) => toYaml({ [key]: value }),

  writeValue(value, old, comment, indent) {
    const isFlow = /^\s*[[{]/.test(old);
    const text = toYaml({ k: value }, isFlow ? 1 : -1).slice('k:'.length, -1);
    const padding = /^[ \t]+(?=[^\s#])/.exec(old)?.[0] ?? ' ';
    const keyComment = /^[ \t]+#[^\r\n]*/.exec(old)?.[0];
    if (!text.startsWith('\n')) return padding + text.slice(1) + (keyComment ?? '') + comment;
    const listIndent = Array.isArray(value) ? /[\r\n]( *)- /.exec(old)?.[1] : undefined;
    const lines = text.replaceAll('\n  ', `\n${listIndent ?? `${indent}  `}`);
    return /[\r\n]/.test(old) ? (keyComment ?? '') + lines + comment : comment + lines;
  },
};

/** Every string takes one line, so no text of a user's can pass for a fence or a field. */
export function toYaml(fields: object, flowLevel = -1): string {
  const quoteMultiline: ScalarStyleRule = (layout) => {
    if (layout.node.value.includes('\n')) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
  };
  const scalarStyleRules = [quoteMultiline, ...Object.values(DEFAULT_SCALAR_STYLE_RULES)];
  return dump(fields, { lineWidth: -1, noRefs: true, flowLevel, scalarStyleRules });
}

/** Where the source of a node ends, as far as its event tells: closing brackets have no place. */
function endOf(source: string, event: Event): number {
  if (event.type === EVENT_ID.ALIAS) return event.anchorEnd;
  if (event.type === EVENT_ID.SEQUENCE || event.type === EVENT_ID.MAPPING) return event.start + 1;
  if (event.type !== EVENT_ID.SCALAR) return 0;
  if (event.valueEnd < 0) return Math.max(event.anchorEnd, event.tagEnd);
  const { style, valueEnd } = event;
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
    return valueEnd + 1;
  }
  return source.slice(0, valueEnd).trimEnd().length;
}

/** Past the brackets, dashes and colons that follow a value's last word, but before any comment. */
function closingEnd(source: string, from: number, limit: number): number {
  let end = from;
  for (let start = from; start < limit; start = nextLineStart(source, start)) {
    const line = source.slice(start, nextLineStart(source, start));
    if (BLANK_OR_COMMENT.test(line)) continue;
    const [code = ''] = line.split('#', 1);
    end = start + code.trimEnd().length;
  }
  return end;
}
