import { readFrontmatter } from '@wiki/core/markdown';
import type { AnchoredNote } from '../options.ts';
import {
  blocks,
  bullets,
  code,
  counted,
  fenced,
  plain,
  shortened,
  some,
  titled,
} from '../prose.ts';
import type { Section, Wiki } from '../wiki.ts';
import { commitLine, filePage, mainNames, modulePage } from './code-pages.ts';
import { importDiagram, moduleTitle } from './diagram.ts';
import { folderOf, isAuxiliary, isMarkdown, isReadme } from './file-roles.ts';
import { tallied } from './grouping.ts';
import { readText } from './indexed-file.ts';
import { noteLine } from './notes.ts';
import { importerCount, type Module, type Repository, type SourceFile } from './repository.ts';

/** A checkout as one call finds it. */
export interface Snapshot {
  name: string;
  root: string;
  commit: string | undefined;
  repository: Repository;
  unread: string[];
  notes: AnchoredNote[];
}

const SUMMARY_CHARACTERS = 110;

const described = (name: string, description: string) =>
  `${code(name)}${description && `: ${description}`}`;

const aboutModule = (module: Module) =>
  shortened(module.summary, SUMMARY_CHARACTERS) || mainNames(module);

const moduleLine = (module: Module) => described(moduleTitle(module.folder), aboutModule(module));

const documentLine = ({ path, summary }: SourceFile) =>
  described(path, shortened(summary, SUMMARY_CHARACTERS));

/** The README, the files beside it, the docs folder, the rest, and last what is in hidden folders. */
function documentRank({ path }: SourceFile): number {
  if (folderOf(path) === '.') return isReadme(path) ? 0 : 1;
  if (/^docs?\//.test(path)) return 2;
  return path.startsWith('.') ? 4 : 3;
}

export const unreadFiles = (paths: string[]): string =>
  paths.length > 0
    ? `Not read (over 1 MiB, minified, binary or UTF-16): ${some(paths.map(code), 5)}.`
    : '';

function overview(
  { name, commit, repository, unread, notes }: Snapshot,
  documents: SourceFile[],
): string {
  const { files, modules, commits } = repository;
  const top = files.filter(({ path }) => folderOf(path) === '.');
  const description = top.map(({ manifest }) => manifest?.description).find(Boolean);
  const introduction = top.find(({ path }) => isReadme(path))?.summary;
  const sources = files.filter(({ role }) => role === 'source');
  const languages = tallied(sources.flatMap(({ outline }) => outline?.language ?? []));
  const tests = files.filter(({ role, outline }) => role === 'test' && outline);
  const central = sources
    .filter(({ path, weight }) => weight > 0 && !isAuxiliary(path))
    .slice(0, 8);
  const unreadText = unread.filter(
    (path) => !/\.(png|jpe?g|gif|ico|webp|woff2?|ttf|pdf|zip|gz)$/i.test(path),
  );
  return blocks(
    `# ${plain(name)}`,
    ...new Set([description, introduction]),
    bullets(
      [
        `${counted(sources.length, 'source file')} in ${counted(modules.length, 'module')}, ${counted(tests.length, 'test file')} and ${counted(documents.length, 'document')}.`,
        languages.length > 0
          ? `Languages: ${languages.map(([language, count]) => `${language} (${count})`).join(', ')}.`
          : '',
        `Read from the tracked files of the working tree${commit ? `, at ${code(commit.slice(0, 12))}` : ''}.`,
        unreadFiles(unreadText),
      ].filter(Boolean),
    ),
    titled('## Main modules', bullets(modules.map(moduleLine), 12)),
    titled(
      '## Files to read first',
      bullets(
        central.map(({ path, importedBy, commits }) =>
          described(
            path,
            `imported by ${counted(importerCount(importedBy), 'file')}, changed in ${counted(commits.length, 'recent commit')}`,
          ),
        ),
      ),
    ),
    titled('## Decisions', bullets(notes.map(noteLine), 5)),
    titled('## Documentation', bullets(documents.map(documentLine), 6)),
    titled('## Recent commits', bullets(commits.slice(0, 5).map(commitLine))),
  );
}

async function documentPage(root: string, path: string): Promise<string> {
  const text = (await readText(root, path)) ?? '';
  const body = isMarkdown(path)
    ? text.slice(readFrontmatter(text).bodyStart)
    : fenced(text.trimEnd());
  return blocks(`# ${code(path)}`, body);
}

/** Pages are written only when they are read. */
export function localWiki(snapshot: Snapshot): Wiki {
  const { name, root, commit, repository, notes } = snapshot;
  const { files, modules, commits } = repository;
  const documents = files
    .filter(({ role }) => role === 'document')
    .sort((a, b) => documentRank(a) - documentRank(b));
  const diagram = importDiagram(modules);

  /** A section that is left out when it has nothing to show. */
  const part = (title: string, summary: string, size: number, body: () => string): Section[] =>
    size > 0 ? [{ title, level: 1, summary, read: () => blocks(`# ${title}`, body()) }] : [];

  const sections: Section[] = [
    {
      title: 'Overview',
      level: 1,
      summary: 'What the repository is, and where to start.',
      read: () => overview(snapshot, documents),
    },
    ...part(
      'Decisions',
      `${counted(notes.length, 'note')} anchored to this code.`,
      notes.length,
      () => bullets(notes.map(noteLine)),
    ),
    ...part('Import diagram', 'How the main modules depend on each other.', diagram.length, () =>
      blocks(
        'An arrow points to what is imported, and counts the imports. Each module shows its heaviest three; its own page has the rest.',
        diagram,
      ),
    ),
    ...part('Recent commits', 'What changed last, and where.', commits.length, () =>
      bullets(
        commits.slice(0, 30).map((each) => {
          const folders = tallied(each.paths.map(folderOf)).map(([folder]) =>
            code(moduleTitle(folder)),
          );
          return `${commitLine(each)}${folders.length > 0 ? `, in ${some(folders, 3)}` : ''}`;
        }),
      ),
    ),
    ...part('Documentation', "The repository's own documents.", documents.length, () =>
      bullets(documents.map(documentLine)),
    ),
    ...documents.map(({ path, summary }) => ({
      title: path,
      level: 2,
      summary: shortened(summary, SUMMARY_CHARACTERS),
      read: () => documentPage(root, path),
    })),
    ...part(
      'Modules',
      "Most imported and most changed first. A source file's path is a section title too.",
      modules.length,
      () => bullets(modules.map(moduleLine)),
    ),
    ...modules.map((module) => ({
      title: moduleTitle(module.folder),
      level: 2,
      get summary() {
        return aboutModule(module);
      },
      read: () => modulePage(module, repository, notes),
    })),
  ];
  const unlisted = files
    .filter(({ outline }) => outline)
    .map((file) => ({
      title: file.path,
      level: 3,
      summary: file.summary,
      read: () => filePage(file, repository, notes),
    }));
  return { title: name, commit, sections, unlisted };
}
