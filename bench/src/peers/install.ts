import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../product/store.ts';
import { progress } from '../report.ts';

const SQLITE_ADDON = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--ignore-scripts', '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
  }).trim();

function install(folder: string, spec: string): void {
  progress(`installing ${spec}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"private":true}');
  // pnpm hands its `engineStrict` down, and one peer is installed here to run on a newer Node.
  npm(folder, 'install', spec, '--no-engine-strict', '--no-audit', '--no-fund', '--prefer-offline');
}

/**
 * The product and the search peer pin the same better-sqlite3. Both get the workspace's build of
 * it, which spares two compilations and lets every install script stay off.
 */
function lendSqlite(folder: string): void {
  if (existsSync(join(folder, 'node_modules/better-sqlite3'))) {
    cpSync(join(ROOT, SQLITE_ADDON), join(folder, SQLITE_ADDON));
  }
}

/** Installs a package once, in a folder of its own, and gives the path of one of its files. */
export function installPeer(cache: string, name: string, version: string, file: string): string {
  const folder = join(cache, `${name.replace(/\W/g, '')}-${version}`);
  const finished = join(folder, 'installed');
  if (!existsSync(finished)) install(folder, `${name}@${version}`);
  writeFileSync(finished, '');
  lendSqlite(folder);
  return realpathSync(join(folder, 'node_modules', name, file));
}

export const nodeOfAtLeast22 = (cache: string): string =>
  Number.parseInt(process.versions.node, 10) >= 22
    ? process.execPath
    : installPeer(cache, `node-${process.platform}-${process.arch}`, '22.24.0', 'bin/node');

/** Packs what is built now, installs the tarball as a user would, and gives its command's file. */
export function installProduct(cache: string): string {
  const folder = join(cache, 'product');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const tarball = npm(ROOT, 'pack', '--pack-destination', folder);
  install(folder, `./${tarball.split('\n').at(-1)}`);
  lendSqlite(folder);
  return join(folder, 'node_modules/wiki/dist/wiki.js');
}
