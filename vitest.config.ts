import { defineConfig } from 'vitest/config';
import { projects, projectsWithServices } from './vitest.workspace.ts';

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['@wiki/source', 'node'] } },
  test: {
    projects: mode === 'services' ? projectsWithServices : projects,
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
