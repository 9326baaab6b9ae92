import { folderOf, isAuxiliary, isEntryFile, isReadme, stemOf } from './file-roles.ts';
import { grouped } from './grouping.ts';
import type { Commit } from './history.ts';
import type { IndexedFile } from './indexed-file.ts';
import { importResolver } from './resolve-imports.ts';

export interface Import {
  from: SourceFile;
  to: SourceFile;
  line: number;
}

/** A file with its place among the others. */
export interface SourceFile extends IndexedFile {
  imports: Import[];
  importedBy: Import[];
  /** Imports of what is not in the repository. */
  external: { specifier: string; line: number }[];
  /** Newest first. */
  commits: Commit[];
  weight: number;
}

/** The source files of one folder, the weightiest first. */
export interface Module {
  folder: string;
  summary: string;
  files: SourceFile[];
  /** Imports that cross its border, leaving out those of tests. */
  imports: Import[];
  importedBy: Import[];
  commits: Commit[];
  weight: number;
}

export interface Repository {
  files: SourceFile[];
  byPath: Map<string, SourceFile>;
  modules: Module[];
  commits: Commit[];
  testsOf(file: SourceFile): SourceFile[];
}

/** Logarithms, so that neither being imported nor being changed drowns the other. */
const weigh = (path: string, importers: number, commits: number) =>
  (2 * Math.log2(1 + importers) + Math.log2(1 + commits)) * (isAuxiliary(path) ? 0.25 : 1);

export const byWeight = (a: { weight: number }, b: { weight: number }): number =>
  b.weight - a.weight;

export const isFromSource = ({ from }: Import): boolean => from.role === 'source';

export const importerCount = (imports: Import[]): number =>
  new Set(imports.filter(isFromSource).map(({ from }) => from)).size;

export function relateFiles(indexed: IndexedFile[], commits: Commit[]): Repository {
  const commitsByPath = grouped(commits, ({ paths }) => paths);
  const files = indexed.map(
    (file): SourceFile => ({
      ...file,
      imports: [],
      importedBy: [],
      external: [],
      commits: commitsByPath.get(file.path) ?? [],
      weight: 0,
    }),
  );
  const byPath = new Map(files.map((file) => [file.path, file]));
  const resolve = importResolver(indexed);
  for (const from of files) {
    const seen = new Set([from]);
    for (const { specifier, line } of from.outline?.imports ?? []) {
      const targets = resolve(specifier, from).flatMap((path) => byPath.get(path) ?? []);
      if (targets.length === 0) from.external.push({ specifier, line });
      for (const to of targets) {
        if (seen.has(to)) continue;
        seen.add(to);
        const edge = { from, to, line };
        from.imports.push(edge);
        to.importedBy.push(edge);
      }
    }
  }
  for (const file of files)
    file.weight = weigh(file.path, importerCount(file.importedBy), file.commits.length);
  files.sort(byWeight);

  const modules = [...grouped(files, ({ path }) => folderOf(path))]
    .map(([folder, members]) => moduleOf(folder, members, commits))
    .filter((module) => module.files.length > 0)
    .sort(byWeight);
  return { files, byPath, modules, commits, testsOf: testFinder(files) };
}

/** One statement that imports a whole package counts once, not once for each of its files. */
const statements = (imports: Import[]): Import[] => [
  ...new Map(
    imports.map((each) => [`${each.from.path}:${each.line}:${folderOf(each.to.path)}`, each]),
  ).values(),
];

function moduleOf(folder: string, members: SourceFile[], history: Commit[]): Module {
  const files = members.filter(({ role }) => role === 'source');
  const crosses = (edge: Import) =>
    isFromSource(edge) &&
    edge.to.role === 'source' &&
    folderOf(edge.from.path) !== folderOf(edge.to.path);
  const importedBy = statements(files.flatMap((file) => file.importedBy.filter(crosses)));
  const touching = new Set(files.flatMap((file) => file.commits));
  const speaksForFolder = ({ path }: SourceFile) =>
    isEntryFile(path) || files.length === 1 || `/${folder}`.endsWith(`/${stemOf(path)}`);
  const summaries = [
    ...members.map(({ manifest }) => manifest?.description),
    ...members.filter(({ path }) => isReadme(path)).map(({ summary }) => summary),
    ...files.filter(speaksForFolder).map(({ summary }) => summary),
  ];
  return {
    folder,
    summary: summaries.find(Boolean) ?? '',
    files,
    imports: statements(files.flatMap((file) => file.imports.filter(crosses))),
    importedBy,
    commits: history.filter((commit) => touching.has(commit)),
    weight: weigh(`${folder}/`, importerCount(importedBy), touching.size),
  };
}

/** Tests named after a file come first, then those that only import it. */
function testFinder(files: SourceFile[]) {
  const testsByStem = grouped(files, ({ path, role, outline }) =>
    role === 'test' && outline ? stemOf(path) : [],
  );
  const namesakes = grouped(files, ({ path, role }) => (role === 'source' ? stemOf(path) : []));
  return (file: SourceFile): SourceFile[] => {
    const stem = stemOf(file.path);
    const importing = file.importedBy.map(({ from }) => from).filter(({ role }) => role === 'test');
    const isBeside = (test: SourceFile) => folderOf(test.path) === folderOf(file.path);
    const isTaken = (test: SourceFile) =>
      namesakes.get(stem)?.some(({ path }) => folderOf(path) === folderOf(test.path));
    const named = (testsByStem.get(stem) ?? []).filter(
      (test) =>
        isBeside(test) ||
        namesakes.get(stem)?.length === 1 ||
        (importing.includes(test) && !isTaken(test)),
    );
    return [...new Set([...named, ...importing.filter(isBeside), ...importing])];
  };
}
