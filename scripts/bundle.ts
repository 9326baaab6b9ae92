import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'rolldown';

/** V8 stores only what it has compiled, and by default it compiles a function on its first call. */
function compiledCode(source: string, filename: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(source), { filename });
  // Stored code is accepted only under the flags that it was stored with.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/**
 * Bundles a command into its package's `dist`, in chunks that load as they are needed. What the
 * package lists as dependencies stays outside: those have native or WebAssembly files.
 */
export async function bundleCommand(packageFolder: string, entry: string): Promise<void> {
  const manifest = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
  const dir = join(packageFolder, 'dist');
  rmSync(dir, { recursive: true, force: true });
  const { output } = await build({
    input: { main: entry },
    platform: 'node',
    external: Object.keys(manifest.dependencies),
    resolve: {
      conditionNames: ['@wiki/source', 'node', 'default'],
      // jsonc-parser's main is UMD, whose requires a bundler cannot follow.
      mainFields: ['module', 'main'],
    },
    // An import that is not found would otherwise fail only on a user's machine.
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    output: {
      dir,
      format: 'cjs',
      strict: true,
      dynamicImportInCjs: false,
      minify: { mangle: false },
    },
  });
  for (const { fileName } of output) {
    const file = join(dir, fileName);
    writeFileSync(`${file}.v8`, compiledCode(readFileSync(file, 'utf8'), fileName));
  }
  writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
  for (const bin of Object.values<string>(manifest.bin)) {
    copyFileSync('scripts/launcher.cjs', join(packageFolder, bin));
    chmodSync(join(packageFolder, bin), 0o755);
  }
}
