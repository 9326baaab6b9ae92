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

/** Suites that need Chromium, PostgreSQL or S3. They fail, rather than skip, without them. */
export const projectsWithServices = [
  project('browser', 'test/browser/*.test.ts'),
  project('postgres', 'test/postgres/*.test.ts'),
];
