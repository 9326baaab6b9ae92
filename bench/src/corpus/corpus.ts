import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { temporaryFolder } from '../cleanup.ts';
import { progress } from '../report.ts';
import { generatedPath, generatePage } from './generate.ts';
import { times } from './random.ts';

/** A folder of Markdown files, which the benchmark only reads. */
export interface Corpus {
  name: string;
  folder: string;
  paths: string[];
}

export const readPage = (corpus: Corpus, path: string): string =>
  readFileSync(join(corpus.folder, `${path}.md`), 'utf8');

export function readCorpus(folder: string): Corpus {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.md') && !/(^|\/)(\.|node_modules\/)/.test(file))
    .map((file) => file.slice(0, -'.md'.length))
    .sort();
  if (paths.length === 0) throw new Error(`${folder} holds no .md files.`);
  return { name: `${basename(folder)}, ${paths.length.toLocaleString('en')} pages`, folder, paths };
}

export function generateCorpus(pages: number): Corpus {
  const name = `${pages.toLocaleString('en')} generated pages`;
  progress(`writing ${name}`);
  const folder = temporaryFolder();
  const paths = times(pages, generatedPath);
  for (const [index, path] of paths.entries()) {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, `${path}.md`), generatePage(index));
  }
  return { name, folder, paths };
}

export const corpusOf = (folder: string | undefined, pages = 10_000): Corpus =>
  folder ? readCorpus(folder) : generateCorpus(pages);
