import type { Node } from 'web-tree-sitter';
import { commentText, isComment, lastRow } from './comments.ts';
import type { Declared, Language, Place } from './language.ts';
import type { CodeSymbol } from './source.ts';

const SIGNATURE_CHARACTERS = 300;
/** What is nested deeper has no symbol of its own, so no file can exhaust the call stack. */
const MAX_DEPTH = 64;
const SEPARATORS = [',', ';', '(', ')'];
const ANNOTATIONS = ['decorator', 'attribute_item'];

/** A symbol, and the syntax that it is made of. */
export interface Declarations {
  symbol: CodeSymbol;
  nodes: Node[];
  ordinal: number | undefined;
  secondary: boolean;
}

/** What stands before a declaration and belongs to it. */
interface Lead {
  comments: Node[];
  nodes: Node[];
}

/** Finds a file's symbols in source order, and the ids of the comments that document them. */
export function findDeclarations(language: Language, root: Node, text: string) {
  const byName = new Map<string, Declarations>();
  const docComments = new Set<number>();
  let depth = 0;

  /** Walks siblings. `carried` are the comments that stood before their parent. */
  function visit(nodes: Node[], outer: Place, scope: string, carried: Node[] = []) {
    if (depth === MAX_DEPTH) return;
    depth++;
    const place = { ...outer };
    let comments = [...carried];
    let attributes: Node[] = [];
    let previousRow = -1;
    for (const node of nodes) {
      const { type } = node;
      const row = node.startPosition.row;
      const last = attributes.at(-1) ?? comments.at(-1);
      if (last && attributes.length === 0 && row > lastRow(last) + 1) comments = [];
      if (isComment(type) && !language.canonical.directives?.test(node.text)) {
        // One that trails code speaks of that code; `//!` speaks of the enclosing module.
        if (row > previousRow && !node.text.startsWith('//!')) comments.push(node);
        continue;
      }
      previousRow = lastRow(node);
      if (isComment(type) || language.attributes?.includes(type)) {
        attributes.push(node);
        continue;
      }
      if (language.isSection?.(node)) place.section = node.text;
      else if (language.containers.includes(type)) visit(node.children, place, scope, comments);
      else take(node, place, scope, { comments, nodes: attributes });
      comments = [];
      attributes = [];
    }
    depth--;
  }

  /** Records what a node declares, and tells whether it declared anything. */
  function take(node: Node, place: Place, scope: string, lead: Lead): boolean {
    if (!node.isNamed) return false;
    if (!language.wrappers.includes(node.type)) {
      const found = language.declare(node, place);
      for (const declared of found) record(declared, node, place, scope, lead);
      return found.length > 0;
    }
    const inside = { ...place, wrappers: [...place.wrappers, node] };
    const shared = [...lead.nodes];
    let comments: Node[] = [];
    let declares = false;
    for (const child of node.children) {
      const { type } = child;
      if (isComment(type)) {
        if (child.previousSibling?.endPosition.row !== child.startPosition.row || comments.length) {
          comments.push(child);
        }
        continue;
      }
      const own = { comments: comments.length > 0 ? comments : lead.comments, nodes: shared };
      if (language.containers.includes(type)) visit(child.children, place, scope);
      else if (take(child, inside, scope, own)) declares = true;
      else if (!declares && !SEPARATORS.includes(type)) shared.push(child);
      comments = [];
    }
    return declares;
  }

  function record(declared: Declared, node: Node, place: Place, scope: string, lead: Lead) {
    const name = scope + declared.name;
    const first = lead.nodes[0] ?? node;
    const grouped = (lead.nodes.at(-1)?.endPosition.row ?? Infinity) < node.startPosition.row;
    const inGroup = grouped && !first.isNamed && first === lead.nodes.at(-1);
    const lines = { start: (inGroup ? node : first).startPosition.row + 1, end: lastRow(node) + 1 };
    const isMember = place.owner ? place.owner.kind !== 'module' : declared.name.includes('.');
    const symbol: CodeSymbol = {
      name,
      kind: declared.kind === 'function' && isMember ? 'method' : declared.kind,
      exported: declared.exported,
      signature: signature(lead.nodes, node, declared, text),
      doc: declared.doc ?? commentText(lead.comments),
      lines: [lines],
    };
    if (declared.doc === undefined) for (const { id } of lead.comments) docComments.add(id);
    const nodes = [...(declared.dependsOn ?? []), ...lead.nodes, node];
    merge({ symbol, nodes, ordinal: declared.ordinal, secondary: declared.secondary ?? false });
    if (declared.members) {
      visit(declared.members, { owner: declared, wrappers: [], section: undefined }, `${name}.`);
    }
  }

  function merge(next: Declarations) {
    const known = byName.get(next.symbol.name);
    if (!known) return void byName.set(next.symbol.name, next);
    const { symbol } = known;
    if (known.secondary && !next.secondary) {
      const { kind, signature, exported } = next.symbol;
      Object.assign(symbol, { kind, signature, exported });
      known.secondary = false;
    }
    symbol.doc ||= next.symbol.doc;
    if (symbol.lines.at(-1)?.start !== next.symbol.lines[0].start) {
      symbol.lines.push(next.symbol.lines[0]);
    }
    known.nodes.push(...next.nodes);
  }

  visit(root.children, { owner: undefined, wrappers: [], section: undefined }, '');
  for (const name of language.exportedNames?.(root) ?? []) {
    const found = byName.get(name);
    if (found) found.symbol.exported = true;
  }
  return { declarations: [...byName.values()], docComments };
}

function signature(lead: Node[], node: Node, { body }: Declared, text: string): string {
  const words = lead.filter(({ type }) => !ANNOTATIONS.includes(type) && !isComment(type));
  const end = Math.min(
    body?.startIndex ?? node.endIndex,
    node.startIndex + 10 * SIGNATURE_CHARACTERS,
  );
  const line = [...words.map((word) => word.text), text.slice(node.startIndex, end)]
    .join(' ')
    .replace(/(^|\s)(\/\*[\s\S]*?\*\/|(\/\/|# ).*$)/gm, ' ')
    // Members of an object type that only a line break parts.
    .replace(/(?<=[\w\])}>'"]) *\n\s*(?=(readonly )?[\w$]+\??:(?!:))/g, '; ')
    .replace(/\s+/g, ' ')
    .replace(/, >/g, '>')
    .replace(/([([<]) (?=\S)|,? (?=[)\]])/g, '$1')
    .replace(/\s*(=>|[=:;])?\s*$/, '')
    .trim();
  return line.length > SIGNATURE_CHARACTERS
    ? `${line.slice(0, SIGNATURE_CHARACTERS).toWellFormed()}…`
    : line;
}
