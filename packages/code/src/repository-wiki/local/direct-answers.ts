import { isStopWord } from '@wiki/core/extend';
import { blocks, bullets, code, counted, titled } from '../prose.ts';
import { cite, importerCitations } from './code-pages.ts';
import { folderOf } from './file-roles.ts';
import type { Repository, SourceFile } from './repository.ts';

const ASKS_DEFINITION =
  /\b(defin(e[sd]?|itions?)|declar(e[sd]?|ations?)|signature of)\b|^where(?: is|'s) (the )?\S+( \w+)?\??$/i;
const ASKS_IMPORTERS = /\b(import(s|ed|ers|ing)?|use[sd]|depend(s|ents)?|requires?|includes?)\b/i;
const ASKS_IMPORTS =
  /\b(what|which)\b.*\bdoes\b.*\b(import|depend on|require|include|use)\b|\b(imports|dependencies) (of|in)\b/i;
const QUESTION_WORDS =
  /^(defin(e[sd]?|itions?)|declar(e[sd]?|ations?)|signature|import(s|ed|ers|ing)?|use[sd]?|depend\w*|requires?|includes?|files?|modules?|class|function|method|type|interface|constant|symbol|struct|find|show|list)$/i;

interface Mention {
  text: string;
  /** Spelled as only code is: `getUser`, `a.b`, `a/b`, in backticks, or with a capital mid-sentence. */
  isCode: boolean;
}

function mentions(question: string): Mention[] {
  const all = [...question.matchAll(/[\p{L}\p{N}_$@#./:\\-]*[\p{L}\p{N}_$]/gu)];
  return all.slice(0, 50).flatMap(({ 0: text, index }) => {
    const isCode = all.length === 1 || question[index - 1] === '`' || /.[\p{Lu}_./:#]/u.test(text);
    const isName = index > 0 && text.length > 1 && /^\p{Lu}/u.test(text);
    const isFiller =
      !isCode && !isName && (isStopWord(text.toLowerCase()) || QUESTION_WORDS.test(text));
    return isFiller ? [] : [{ text, isCode }];
  });
}

/** Exact spelling first, then source before tests, what is exported, and the weightiest file. */
function definitionsOf(mention: string, { files }: Repository, anyCase: boolean) {
  const dotted = `.${mention.replace(/::|(?<=\w)#/g, '.')}`;
  const wanted = dotted.toLowerCase();
  const found = files.flatMap((file) =>
    (file.outline?.symbols ?? [])
      .filter(
        ({ name }) => name.length + 1 >= wanted.length && `.${name}`.toLowerCase().endsWith(wanted),
      )
      .map((symbol) => {
        const rank =
          (file.role === 'test' ? 4 : 0) +
          (symbol.kind === 'field' ? 2 : 0) +
          (symbol.exported ? 0 : 1);
        return { file, symbol, rank };
      }),
  );
  const exact = found.filter(({ symbol }) => `.${symbol.name}`.endsWith(dotted));
  return (exact.length > 0 || !anyCase ? exact : found).sort((a, b) => a.rank - b.rank);
}

function definitions({ text, isCode }: Mention, repository: Repository, asked: boolean): string {
  const found = asked || isCode ? definitionsOf(text, repository, asked) : [];
  const lines = found.map(({ file, symbol: { kind, name, signature, doc, lines } }) => {
    const places = lines.slice(0, 3).map(({ start }) => cite(file.path, start));
    return `${places.join(', ')}: ${kind} ${code(name)}, ${code(signature)}${doc && `. ${doc}`}`;
  });
  return titled(`## Where ${code(text)} is defined`, bullets(lines, asked ? 8 : 3));
}

/** The files that a mention names: by path, by the end of a path, or as a folder. */
function filesNamed(
  mention: string,
  { files, byPath }: Repository,
): { title: string; files: SourceFile[] }[] {
  const wanted = mention.replaceAll('\\', '/').replace(/^\.\//, '');
  const exact = byPath.get(wanted);
  const isMeant = (path: string) => `/${path}`.endsWith(`/${wanted}`);
  const named = exact
    ? [exact]
    : files.filter(
        ({ path, outline }) => outline && (isMeant(path) || isMeant(path.replace(/\.\w+$/, ''))),
      );
  if (named.length > 0)
    return named.slice(0, 3).map((file) => ({ title: file.path, files: [file] }));
  const folder = files.map(({ path }) => folderOf(path)).find(isMeant);
  const members = files.filter(({ path, role }) => role === 'source' && folderOf(path) === folder);
  return members.length > 0 ? [{ title: `${folder}/`, files: members }] : [];
}

function importers({ text }: Mention, repository: Repository): string[] {
  const answer = (title: string, citations: string[]) =>
    titled(
      `## What imports ${title} (${counted(citations.length, 'import')})`,
      bullets(citations, 100) || 'No tracked file does.',
    );
  const ofFiles = (files: SourceFile[]) => [
    ...new Set(
      importerCitations(
        files.flatMap(({ importedBy }) => importedBy).filter(({ from }) => !files.includes(from)),
      ),
    ),
  ];
  const isOfPackage = (specifier: string) =>
    specifier.startsWith(text) && /^($|[/.:\\])/.test(specifier.slice(text.length));
  const external = repository.files.flatMap(({ path, external }) =>
    external
      .filter(({ specifier }) => isOfPackage(specifier))
      .slice(0, 1)
      .map(({ line }) => cite(path, line)),
  );
  const answers = filesNamed(text, repository).map(({ title, files }) =>
    answer(code(title), ofFiles(files)),
  );
  if (external.length > 0) answers.push(answer(`the package ${code(text)}`, external));
  if (answers.length > 0) return answers;
  const [defined] = definitionsOf(text, repository, false);
  return defined
    ? [answer(`${code(defined.file.path)}, which defines ${code(text)}`, ofFiles([defined.file]))]
    : [];
}

function imports({ text }: Mention, repository: Repository): string[] {
  return filesNamed(text, repository).map(({ title, files }) => {
    const lines = files.flatMap(({ path, imports, external }) => [
      ...imports
        .filter(({ to }) => !files.includes(to))
        .map(({ to, line }) => `${code(to.path)} at ${cite(path, line)}`),
      ...external.map(
        ({ specifier, line }) =>
          `${code(specifier)} (not in the repository) at ${cite(path, line)}`,
      ),
    ]);
    return titled(`## What ${code(title)} imports`, bullets(lines, 100) || 'Nothing.');
  });
}

/**
 * What the index can state as fact, and what is left to find passages for: nothing when they would
 * only bury the answer.
 */
export function directAnswers(
  question: string,
  repository: Repository,
): { text: string; rest: string } {
  const all = mentions(question);
  const coded = all.filter(({ isCode }) => isCode);
  const subjects = (coded.length > 0 ? coded : all).slice(0, 3);
  const isNarrow = all.length <= 2;
  const names = all.map(({ text }) => text).join(' ');
  if (!/^(how|why|when)\b/i.test(question) && (isNarrow || coded.length > 0)) {
    const list = ASKS_IMPORTS.test(question)
      ? imports
      : ASKS_IMPORTERS.test(question)
        ? importers
        : undefined;
    const text = list && blocks(...subjects.flatMap((mention) => list(mention, repository)));
    if (text) return { text, rest: isNarrow && !/\buse[sd]?\b/i.test(question) ? '' : names };
  }
  const asked = ASKS_DEFINITION.test(question) && (isNarrow || coded.length > 0);
  const text = blocks(...subjects.map((mention) => definitions(mention, repository, asked)));
  return { text, rest: text && asked ? names : question };
}
