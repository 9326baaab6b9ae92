import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writer } from '../corpus/generate.ts';
import { seeded, times } from '../corpus/random.ts';
import type { Program } from '../product/processes.ts';

export const SOURCE_FILES = 200;

export const sourceFile = (index: number): string => `src/part-${index % 10}/module-${index}.ts`;

function source(index: number): string {
  const { sentence, name } = writer(seeded(index));
  const earlier = Math.floor(index / 2);
  const functions = times(10, (step) =>
    [
      `/** ${sentence()} */`,
      `export function step${step}(input: number): number {`,
      ...times(6, (line) => `  const ${name()}${line} = earlier.step${line}(input + ${index});`),
      '  return input;',
      '}',
    ].join('\n'),
  );
  const imports = `import * as earlier from '../../${sourceFile(earlier)}';`;
  return `${[imports, ...functions].join('\n\n')}\n`;
}

/** Makes the folder where the command runs a git checkout, as an agent's is. */
export function writeCheckout({ cwd, env }: Program): void {
  const files = [
    { name: 'README.md', text: `# Project\n\n${writer(seeded(0)).paragraph()}\n` },
    ...times(SOURCE_FILES, (index) => ({ name: sourceFile(index), text: source(index) })),
  ];
  for (const { name, text } of files) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd, env: { PATH: process.env.PATH, ...env } });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('-c', 'user.name=writer', '-c', 'user.email=writer@example.com', 'commit', '-qm', 'Start');
}
