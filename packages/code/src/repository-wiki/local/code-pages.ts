import { posix } from 'node:path';
import type { CodeSymbol } from '../../symbols/index.ts';
import type { AnchoredNote } from '../options.ts';
import { blocks, bullets, code, counted, plain, shortened, some, titled } from '../prose.ts';
import { moduleTitle } from './diagram.ts';
import { folderOf } from './file-roles.ts';
import { tallied } from './grouping.ts';
import type { Commit } from './history.ts';
import { noteLine, notesAbout } from './notes.ts';
import {
  byWeight,
  type Import,
  importerCount,
  type Module,
  type Repository,
  type SourceFile,
} from './repository.ts';

/** Shared among a module's files, so that the first of them does not fill the page. */
const SYMBOLS_IN_MODULE_PAGE = 80;
const SYMBOLS_OF_EACH_FILE = 10;

export const commitLine = ({ id, date, subject }: Commit): string =>
  `${date} ${code(id)} ${plain(shortened(subject, 160))}`;

export const cite = (path: string, line: number): string => code(`${path}:${line}`);

const labelled = (label: string, list: string) => list && `**${label}:** ${list}`;

const pathList = (files: SourceFile[], limit: number) =>
  some(
    files.map(({ path }) => code(path)),
    limit,
  );

/** A member is visible only if all around it is. A file that exports nothing shows everything. */
function visibleSymbols({ outline }: SourceFile): CodeSymbol[] {
  const symbols = outline?.symbols ?? [];
  const hidden = new Set(symbols.filter(({ exported }) => !exported).map(({ name }) => name));
  const visible = symbols.filter(
    ({ name }) => ![name, ...ownersOf(name)].some((each) => hidden.has(each)),
  );
  return visible.length > 0 ? visible : symbols;
}

const ownersOf = (name: string) =>
  [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index));

function symbolLines(symbols: CodeSymbol[]): string[] {
  let open: string[] = [];
  return symbols.map(({ name, signature, doc, lines }) => {
    open = open.filter((owner) => name.startsWith(`${owner}.`));
    const indent = '  '.repeat(open.length);
    open.push(name);
    const shown = code(shortened(signature.replace(/^export /, ''), 200));
    return `${indent}- ${shown} (line ${lines[0].start})${doc && `: ${doc}`}`;
  });
}

/** What a file declares outside any class. Namespaces are looked through. */
function outermost(symbols: CodeSymbol[]): CodeSymbol[] {
  const namespaces = new Set(
    symbols.filter(({ kind }) => kind === 'module').map(({ name }) => name),
  );
  return symbols.filter(({ name }) => ownersOf(name).every((owner) => namespaces.has(owner)));
}

/** What to call a module that has no description. */
export function mainNames({ files }: Module): string {
  const kinds = ['class', 'struct', 'function', 'module'];
  const names = files.flatMap((file) => {
    const top = outermost(visibleSymbols(file)).filter(({ name }) => name !== 'default');
    const rank = ({ kind }: CodeSymbol) =>
      kinds.includes(kind) ? kinds.indexOf(kind) : kinds.length;
    return top.sort((a, b) => rank(a) - rank(b)).slice(0, files.length > 2 ? 1 : 3);
  });
  return [...new Set(names.map(({ name }) => code(name)))].slice(0, 4).join(', ');
}

function fileInModule(file: SourceFile, limit: number): string {
  const all = visibleSymbols(file).filter(({ kind, doc }) => kind !== 'field' || doc);
  // Where not everything fits, members go before the declarations that hold them do.

  const kept = new Set([...new Set([...outermost(all), ...all])].slice(0, limit));
  const rest = all.length - kept.size;
  const lines = symbolLines(all.filter((symbol) => kept.has(symbol)));
  if (rest > 0) lines.push(`- and ${rest} more, in the section ${code(file.path)}`);
  const gathers =
    all.length === 0
      ? labelled(
          'Imports',
          pathList(
            file.imports.map(({ to }) => to),
            8,
          ),
        )
      : '';
  return blocks(`## ${code(file.path)}`, file.summary, lines.join('\n'), gathers);
}

const facts = (lines: number, importedBy: Import[], commits: Commit[]) =>
  `${counted(lines, 'line')}, imported by ${counted(importerCount(importedBy), 'other source file')}, changed in ${counted(commits.length, 'recent commit')}.`;

export function modulePage(module: Module, repository: Repository, notes: AnchoredNote[]): string {
  const { folder, files, imports, importedBy, commits } = module;
  const folders = (ends: SourceFile[]) =>
    some(
      tallied(ends.map(({ path }) => folderOf(path))).map(
        ([name, count]) => `${code(moduleTitle(name))} (${count})`,
      ),
      10,
    );
  const tests = files.map(repository.testsOf);
  const likeliestFirst = [...tests.flatMap((each) => each.slice(0, 1)), ...tests.flat()];
  const limit = Math.max(SYMBOLS_OF_EACH_FILE, Math.floor(SYMBOLS_IN_MODULE_PAGE / files.length));
  const lines = files.reduce((sum, file) => sum + file.lines, 0);
  return blocks(
    `# ${code(moduleTitle(folder))}`,
    module.summary,
    bullets(
      [
        facts(lines, importedBy, commits),
        labelled(
          'Files',
          some(
            files.map(({ path }) => code(posix.basename(path))),
            40,
          ),
        ),
        labelled('Imports', folders(imports.map(({ to }) => to))),
        labelled('Imported by', folders(importedBy.map(({ from }) => from))),
        labelled('Likely tests', pathList([...new Set(likeliestFirst)], 8)),
      ].filter(Boolean),
    ),
    titled(
      '## Decisions',
      bullets(
        notesAbout(
          notes,
          files.map(({ path }) => path),
        ).map(noteLine),
      ),
    ),
    titled('## Recent commits', bullets(commits.slice(0, 5).map(commitLine))),
    ...files.map((file) =>
      fileInModule(file.summary === module.summary ? { ...file, summary: '' } : file, limit),
    ),
  );
}

/** Source before tests, and the weightiest first. */
export const importerCitations = (imports: Import[]): string[] =>
  imports
    .toSorted(
      (a, b) =>
        Number(a.from.role === 'test') - Number(b.from.role === 'test') || byWeight(a.from, b.from),
    )
    .map(({ from, line }) => cite(from.path, line));

export function filePage(file: SourceFile, repository: Repository, notes: AnchoredNote[]): string {
  const external = new Set(file.external.map(({ specifier }) => code(specifier)));
  return blocks(
    `# ${code(file.path)}`,
    file.summary,
    bullets(
      [
        facts(file.lines, file.importedBy, file.commits),
        labelled(
          'Imports',
          some([...file.imports.map(({ to }) => code(to.path)), ...external], 30),
        ),
        labelled('Imported by', some(importerCitations(file.importedBy), 15)),
        labelled('Likely tests', pathList(repository.testsOf(file), 5)),
      ].filter(Boolean),
    ),
    titled('## Decisions', bullets(notesAbout(notes, [file.path]).map(noteLine))),
    titled('## Recent commits', bullets(file.commits.slice(0, 5).map(commitLine))),
    titled('## Symbols', symbolLines(file.outline?.symbols ?? []).join('\n')),
  );
}
