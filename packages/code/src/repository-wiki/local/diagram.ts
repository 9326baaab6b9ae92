import { fenced } from '../prose.ts';
import { folderOf } from './file-roles.ts';
import { tallied } from './grouping.ts';
import type { Module } from './repository.ts';

const MAX_NODES = 16;
const EDGES_PER_NODE = 3;

/** Mermaid reads `#code;` as a character, so no folder's name can end the label. */
const label = (folder: string) =>
  moduleTitle(folder).replace(/[^\p{L}\p{N} ./_-]/gu, (char) => `#${char.codePointAt(0)};`);

/** The slash keeps a folder's title apart from every fixed title and every file's. */
export const moduleTitle = (folder: string): string => `${folder}/`;

/** The weightiest modules, each with its heaviest imports among them. Empty if there are none. */
export function importDiagram(modules: Module[]): string {
  const connected = modules.filter(
    ({ imports, importedBy }) => imports.length + importedBy.length > 0,
  );
  const shown = connected.slice(0, MAX_NODES);
  const ids = new Map(shown.map(({ folder }, at) => [folder, `m${at}`]));
  const edges = shown.flatMap(({ folder, imports }) =>
    tallied(imports.map(({ to }) => folderOf(to.path)))
      .filter(([target]) => ids.has(target))
      .slice(0, EDGES_PER_NODE)
      .map(([target, count]) => `  ${ids.get(folder)} -->|${count}| ${ids.get(target)}`),
  );
  const nodes = [...ids].map(([folder, id]) => `  ${id}["${label(folder)}"]`);
  return edges.length > 0 ? fenced(['flowchart LR', ...nodes, ...edges].join('\n'), 'mermaid') : '';
}
