import { posix } from 'node:path';
import { folderOf } from './file-roles.ts';
import { grouped } from './grouping.ts';
import type { IndexedFile } from './indexed-file.ts';

const { join, basename } = posix;
const SCRIPT_ENDINGS = ['.ts', '.tsx', '.d.ts', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];

type Resolve = (specifier: string, from: IndexedFile) => string | string[] | undefined;

function ancestors(path: string): string[] {
  const folder = folderOf(path);
  return folder === '.' ? ['.'] : [folder, ...ancestors(folder)];
}

/** `a.b.c`, `a.b`, `a` as lists: an import's last segments may name what is inside a file. */
const prefixes = (segments: string[]) =>
  segments.map((_, dropped) => segments.slice(0, segments.length - dropped));

/**
 * Finds the files that an import names, by each language's conventions and the manifests in the
 * repository. No build configuration is evaluated, so what only that explains stays unresolved.
 */
export function importResolver(
  files: IndexedFile[],
): (specifier: string, from: IndexedFile) => string[] {
  const paths = new Set(files.map(({ path }) => path));
  const first = (candidates: string[]) => candidates.find((path) => paths.has(path));
  const byBasename = grouped(paths, (path) => basename(path));
  const sources = files.filter(({ role }) => role === 'source');
  const byFolder = grouped(sources, ({ path }) => folderOf(path));
  const byNamespace = grouped(sources, ({ outline }) => outline?.namespace ?? []);
  const manifests = grouped(
    files,
    ({ manifest, role }) => (role !== 'test' && manifest?.name) || [],
  );

  /** The only file whose path ends so. */
  function bySuffix(suffix: string, under = ''): string | undefined {
    const found = byBasename
      .get(basename(suffix))
      ?.filter((path) => `/${path}`.endsWith(`${under}/${suffix}`));
    return found?.length === 1 ? found[0] : undefined;
  }

  /** The package whose name starts the specifier, and the rest of the specifier. */
  function inPackage(specifier: string) {
    for (const segments of prefixes(specifier.split('/'))) {
      const name = segments.join('/');
      const [file] = manifests.get(name) ?? [];
      if (file)
        return { folder: folderOf(file.path), file, rest: `.${specifier.slice(name.length)}` };
    }
    return undefined;
  }

  function scriptAt(path: string): string | undefined {
    const stem = path.replace(/(\.d)?\.[cm]?[jt]sx?$|\/$/, '');
    const spellings = [stem, join(stem, 'index')].flatMap((start) =>
      SCRIPT_ENDINGS.map((ending) => start + ending),
    );
    return first([path, ...spellings]);
  }

  const script: Resolve = (written, { path }) => {
    const specifier = written.replace(/\?.*/, '');
    if (specifier.startsWith('.')) return scriptAt(join(folderOf(path), specifier));
    const owner = inPackage(specifier);
    // `@/a` and `~/a` are the usual aliases of a package's source folder.
    const aliased = /^(?:[@~]\/|#\/?|(?=src\/))(.+)/.exec(specifier)?.[1];
    const targets = owner
      ? [...(owner.file.manifest?.exports?.[owner.rest] ?? []), owner.rest, join('src', owner.rest)]
          .flatMap((target) => [target, target.replace(/^(\.\/)?(dist|lib|build)\//, 'src/')])
          .map((target) => join(owner.folder, target))
      : ancestors(path).flatMap((folder) =>
          aliased ? [join(folder, 'src', aliased), join(folder, aliased)] : [],
        );
    for (const target of targets) {
      const found = scriptAt(target);
      if (found) return found;
    }
    return undefined;
  };

  const python: Resolve = (specifier, { path }) => {
    const dots = specifier.length - specifier.replace(/^\.+/, '').length;
    const segments = specifier.slice(dots).split('.');
    const isPackage = (folder: string) => paths.has(join(folder, '__init__.py'));
    const roots = dots
      ? [join(folderOf(path), '../'.repeat(dots - 1))]
      : ancestors(path)
          .flatMap((folder) => [folder, join(folder, 'src'), join(folder, 'lib')])
          .filter((folder) => !isPackage(folder));
    const modules = [segments, segments.slice(0, -1)].filter((each) => dots > 0 || each.length > 0);
    const places = modules.flatMap((module) => roots.map((root) => join(root, ...module)));
    return first(places.flatMap((place) => [`${place}.py`, join(place, '__init__.py')]));
  };

  const go: Resolve = (specifier) => {
    const owner = inPackage(specifier);
    const members = (owner && byFolder.get(join(owner.folder, owner.rest))) ?? [];
    return members.map(({ path }) => path).filter((path) => path.endsWith('.go'));
  };

  const rust: Resolve = (specifier, { path }) => {
    const [head = '', ...rest] = specifier.split('::');
    const own = /(^|\/)(mod|lib|main)\.rs$/.test(path) ? folderOf(path) : path.replace(/\.rs$/, '');
    const crate = inPackage(head) ?? inPackage(head.replaceAll('_', '-'));
    let base = crate ? join(crate.folder, 'src') : join(own, head);
    if (head === 'self') base = own;
    if (head === 'super') base = folderOf(own);
    if (head === 'crate')
      base =
        ancestors(path).find((folder) =>
          first([join(folder, 'lib.rs'), join(folder, 'main.rs')]),
        ) ?? own;
    const segments = rest.map((segment) => (segment === 'super' ? '..' : segment));
    const places = [...prefixes(segments), []].map((each) => join(base, ...each));
    return first(
      places.flatMap((place) => [`${place}.rs`, join(place, 'mod.rs'), join(place, 'lib.rs')]),
    );
  };

  const namespaced: Resolve = (specifier, { path }) => {
    if (specifier.startsWith('./')) return first([join(folderOf(path), specifier)]);
    const separator = specifier.includes('\\') ? '\\' : '.';
    const whole = byNamespace.get(specifier);
    if (whole) return whole.map((file) => file.path);
    for (const segments of prefixes(specifier.split(separator))) {
      const declaring = byNamespace
        .get(segments.slice(0, -1).join(separator))
        ?.find(({ outline }) => outline?.symbols.some(({ name }) => name === segments.at(-1)));
      if (declaring) return declaring.path;
    }
    return undefined;
  };

  const include: Resolve = (specifier, { path }) =>
    first(ancestors(path).map((folder) => join(folder, specifier))) ?? bySuffix(specifier);

  const ruby: Resolve = (specifier, { path }) => {
    const file = `${specifier.replace(/\.rb$/, '')}.rb`;
    return specifier.startsWith('./')
      ? first([join(folderOf(path), file)])
      : bySuffix(file, '/lib');
  };

  const resolvers: Record<string, Resolve> = {
    TypeScript: script,
    JavaScript: script,
    Python: python,
    Go: go,
    Rust: rust,
    Java: namespaced,
    'C#': namespaced,
    PHP: namespaced,
    'C/C++': include,
    Ruby: ruby,
  };
  return (specifier, from) =>
    [resolvers[from.outline?.language ?? '']?.(specifier, from) ?? []].flat();
}
