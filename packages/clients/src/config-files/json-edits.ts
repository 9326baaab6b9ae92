import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { lineEndOf, splice, unreadable } from './config-file.ts';

// jsonc-parser's own `modify` reformats the neighbours of a change, and a removal takes their
// comments with it. These edits use its tree, and touch only the member and one comma.

export type JsonPath = (string | number)[];

const endOf = (node: Node) => node.offset + node.length;

function parse(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return root;
  const line = text.slice(0, first.offset).split('\n').length;
  throw unreadable(`It is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`);
}

function childOf(parent: Node, key: string | number, where: string): Node | undefined {
  if (parent.type !== (typeof key === 'number' ? 'array' : 'object'))
    throw unreadable(`${where} is not ${typeof key === 'number' ? 'a list' : 'an object'}`);
  if (typeof key === 'number') return parent.children?.[key];
  const [found, again] = parent.children?.filter((p) => p.children?.[0]?.value === key) ?? [];
  if (again) throw unreadable(`It has "${key}" twice`);
  return found?.children?.[1];
}

function nodeAt(text: string, path: JsonPath): Node | undefined {
  let node = parse(text);
  for (const [depth, key] of path.entries())
    node =
      node && childOf(node, key, depth ? `"${path.slice(0, depth).join('.')}"` : 'Its content');
  return node;
}

export function jsonAt(text: string, path: JsonPath): unknown {
  const node = nodeAt(text, path);
  return node && getNodeValue(node);
}

/** Where the first comma after `offset` is, if only space and comments come before it. */
function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';

/** Where the line breaks and indentation before `offset` begin. */
function lineBreakBefore(text: string, offset: number): number {
  const start = text.slice(0, offset).trimEnd().length;
  const found = text.slice(start, offset).search(/[\r\n]/);
  return found < 0 ? offset : start + found;
}

function append(text: string, parent: Node, key: string | number, value: unknown): string {
  const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
  const last = parent.children?.at(-1);
  const close = endOf(parent) - 1;
  const at = lineBreakBefore(text, close);
  const trailingComma = last && commaAfter(text, endOf(last)) !== undefined ? ',' : '';
  let member = label + JSON.stringify(value) + trailingComma;
  if (at < close || parent.length === 2) {
    const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const outer = lineEndOf(text) + indentAt(text, parent.offset);
    const lines = `\n${label}${JSON.stringify(value, null, unit)}${trailingComma}`;
    member = lines.replaceAll('\n', outer + unit) + (at < close ? '' : outer);
  }
  const added = splice(text, at, at, member);
  return last && !trailingComma ? splice(added, endOf(last), endOf(last), ',') : added;
}

/** Sets a value, making what is missing above it. A number past the end of a list appends. */
export function setJson(text: string, path: JsonPath, value: unknown): string {
  const node = nodeAt(text, path);
  if (node) return splice(text, node.offset, endOf(node), JSON.stringify(value));
  const key = path.at(-1);
  if (key === undefined) {
    const end = lineEndOf(text);
    const gap = text === '' || text.endsWith('\n') ? '' : end;
    return text + gap + `${JSON.stringify(value, null, 2)}\n`.replaceAll('\n', end);
  }
  const above = path.slice(0, -1);
  const parent = nodeAt(text, above);
  if (parent) return append(text, parent, key, value);
  return setJson(text, above, typeof key === 'number' ? [value] : { [key]: value });
}

export function removeJson(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  if (!node) return text;
  const member = node.parent?.type === 'property' ? node.parent : node;
  const { parent } = member;
  if (!parent) return text.slice(0, node.offset) + text.slice(endOf(node)).replace(/^\r?\n/, '');
  const siblings = parent.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const after = commaAfter(text, endOf(member));
  const comma = after ?? (previous && commaAfter(text, endOf(previous)));
  let edited = after === undefined ? text : splice(text, after, after + 1);
  // The line break before it may end a comment, and so goes only if another follows.
  const endsLine = /^[ \t]*[\r\n]/.test(edited.slice(endOf(member)));
  edited = splice(
    edited,
    endsLine ? lineBreakBefore(text, member.offset) : member.offset,
    endOf(member),
  );
  if (after === undefined && comma !== undefined) edited = splice(edited, comma, comma + 1);
  const close = endOf(parent) - 1 - (text.length - edited.length);
  const inside = edited.slice(parent.offset + 1, close);
  return /^[\r\n]\s*$/.test(inside) ? splice(edited, parent.offset + 1, close) : edited;
}

/** Removes an object or list that holds nothing, not even a comment. */
export function removeJsonIfEmpty(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  const empty = node && /^[[{]\s*[\]}]$/.test(text.slice(node.offset, endOf(node)));
  return empty ? removeJson(text, path) : text;
}

/** The objects and lists, outermost first, that setting a value inside `path` would make. */
export const missingJson = (text: string, path: JsonPath): JsonPath[] =>
  Array.from({ length: path.length + 1 }, (_, depth) => path.slice(0, depth)).filter(
    (above) => !nodeAt(text, above),
  );
