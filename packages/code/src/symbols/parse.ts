import { createRequire } from 'node:module';
import type { Node, Parser } from 'web-tree-sitter';
import type { Language } from './language.ts';

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<string, Promise<Parser>>();

async function loadParser(grammar: string): Promise<Parser> {
  runtime ??= import('web-tree-sitter').then(async (treeSitter) => {
    await treeSitter.Parser.init();
    return treeSitter;
  });
  const treeSitter = await runtime;
  const file = createRequire(import.meta.url).resolve(
    `@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`,
  );
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(file));
}

/** The tree lives in WebAssembly memory and is freed on return, so `read` must keep no node. */
export async function withTree<Result>(
  { grammar, repair }: Language,
  text: string,
  read: (root: Node) => Result,
): Promise<Result> {
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const parser = await loading;
  let tree = parser.parse(text);
  const repaired = repair?.(text, tree?.rootNode.hasError ?? false) ?? text;
  if (repaired !== text) {
    tree?.delete();
    tree = parser.parse(repaired);
  }
  if (!tree) throw new Error(`The ${grammar} grammar gave no syntax tree.`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
