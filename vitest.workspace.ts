import type { TestProjectInlineConfiguration } from 'vitest/config';

const project = (name: string, ...include: string[]): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, include },
});

/** Suites that need only Node. */
export const projects = [
  project('unit', '{packages,apps}/*/src/**/*.test.ts', 'bench/src/**/*.test.ts'),
  project('built', 'test/*.test.ts'),
];

/** Suites that need Chromium, the npm registry, PostgreSQL or S3. Without them they fail. */
export const projectsWithServices: TestProjectInlineConfiguration[] = [
  // One Chromium at a time.
  {
    extends: true,
    test: { name: 'browser', include: ['test/browser/*.test.ts'], fileParallelism: false },
  },
  project('packages', 'test/packages/*.test.ts'),
  {
    extends: true,
    test: {
      name: 'postgres',
      // The set-up file puts every `temporaryWiki` on PostgreSQL and S3.
      setupFiles: ['test/postgres/use-postgres.ts'],
      include: ['test/postgres/*.test.ts', 'packages/{core,memory,code}/src/**/*.test.ts'],
      // These never open a wiki.
      exclude: ['packages/core/src/{markdown,text}/**', 'packages/code/src/{git,symbols}/**'],
    },
  },
];
