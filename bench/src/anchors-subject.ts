import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckedNote } from '@wiki/code/anchors/api';
import { isScript, symbolsByBabel } from './anchors-oracle.ts';
import { temporaryFolder } from './cleanup.ts';
import { seeded } from './corpus/random.ts';
import { emptyStore } from './product/store.ts';

export interface Sampled {
  file: string;
  name: string;
  /** As Babel read it when it was anchored. */
  code: string;
}

/** A clone of a repository to move through its history, with a wiki of its own. */
export async function subjectOf(repository: string) {
  const root = temporaryFolder();
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28 });
  git('clone', '--quiet', '--shared', repository, '.');
  const { wiki: built, dataDir } = await emptyStore();
  const env = { PATH: process.env.PATH ?? '', ...built.env, WIKI_REPO: 'subject' };
  const program = { ...built, cwd: root, env };

  /** Runs the built command in the clone. Status 1 with no complaint is `wiki check` finding drift. */
  function wiki(args: string[], input = ''): string {
    const { stdout, stderr } = spawnSync(program.command, [...program.args, ...args], {
      cwd: root,
      env,
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (stderr !== '') throw new Error(`wiki ${args.join(' ')}: ${stderr.slice(0, 2000)}`);
    return stdout;
  }

  const symbolsIn = (file: string) =>
    existsSync(join(root, file))
      ? symbolsByBabel(file, readFileSync(join(root, file), 'utf8'))
      : new Map<string, string>();

  /** Draws symbols from the commit that is checked out, and gives each a note. */
  function anchor(count: number): Sampled[] {
    const random = seeded(count);
    const sample = git('ls-files', '-z')
      .split('\0')
      .filter(isScript)
      .flatMap((file) =>
        [...(symbolsIn(file) ?? [])].map(([name, code]) => ({
          file,
          name,
          code,
          lot: random.next(),
        })),
      )
      .sort((a, b) => a.lot - b.lot)
      .slice(0, count);
    const notes = temporaryFolder();
    for (const [index, { file, name }] of sample.entries()) {
      const page = `---\nanchors: [${JSON.stringify(`${file}#${name}`)}]\n---\n# Note ${index}\n\nWhy it is so.\n`;
      writeFileSync(join(notes, `${index}.md`), page);
    }
    wiki(['import', notes, '--into', 'repos/subject/notes', '--json']);
    wiki(['check', '--confirm-unknown']);
    return sample;
  }

  return {
    root,
    dataDir,
    program,
    git,
    wiki,
    symbolsIn,
    anchor,
    /** Oldest first, along the first parents. */
    commits: git('rev-list', '--first-parent', '--reverse', 'HEAD').trim().split('\n'),
    checkOut: (commit = '') => git('checkout', '--quiet', '--force', '--detach', commit),
    check: (): CheckedNote[] => JSON.parse(wiki(['check', '--json'])).items,
  };
}
