import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

test.each(['./index.ts', '../markdown/index.ts'])('%s bundles for a browser', async (entry) => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    bundle: true,
    write: false,
    metafile: true,
    platform: 'browser',
  });
  expect(Object.keys(metafile.inputs).filter((file) => /sqlite|drizzle/.test(file))).toEqual([]);
});
