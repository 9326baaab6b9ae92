import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { authenticate, issueFirstToken, tokenHandlers } from './access/tokens.ts';
import { WikiError } from './api/errors.ts';
import { operations } from './api/index.ts';
import {
  type Actor,
  type Caller,
  hasRole,
  type InputOf,
  type Operation,
  type OutputOf,
} from './api/operation.ts';
import { parseInput } from './api/parse-input.ts';
import { type Context, type Extension, implement } from './context.ts';
import { blameHandler } from './history/blame.ts';
import { diffHandler } from './history/diff.ts';
import { historyListingHandlers } from './history/listings.ts';
import { linkHandlers } from './links/listings.ts';
import { reindexHandler } from './maintenance/reindex.ts';
import { verifyHandler } from './maintenance/verify.ts';
import { digestPages as digestHere } from './pages/digest.ts';
import { importHandler } from './pages/import-pages.ts';
import { readingHandlers } from './pages/reading.ts';
import { writeHandlers } from './pages/write-handlers.ts';
import { searchPages } from './search/search-pages.ts';
import { purgeHandler } from './secrets/purge.ts';
import {
  ARCHIVE_MARKER,
  databaseFile,
  makePrivateFolder,
  revisionsFolder,
} from './store/data-directory.ts';
import { explainFailure } from './store/failures.ts';
import { fileArchive } from './store/file-archive.ts';
import { openSqliteStore } from './store/sqlite/sqlite-store.ts';
import type { Archive, Store } from './store/store.ts';

const coreHandlers = [
  ...readingHandlers,
  ...writeHandlers,
  ...historyListingHandlers,
  ...linkHandlers,
  ...tokenHandlers,
  implement(operations.search, searchPages),
  ...[importHandler, diffHandler, blameHandler, verifyHandler, reindexHandler, purgeHandler],
];

type Methods = {
  [Name in keyof typeof operations]: (
    ...input: object extends InputOf<(typeof operations)[Name]>
      ? [input?: InputOf<(typeof operations)[Name]>]
      : [input: InputOf<(typeof operations)[Name]>]
  ) => Promise<OutputOf<(typeof operations)[Name]>>;
};

/** An open wiki, with a method for each operation. */
export interface Wiki extends Caller, Methods {
  as(actor: Partial<Actor>): Wiki;
  /** The store and the caller, for code that extends the wiki. */
  readonly context: Context;
  /** Who a token stands for; undefined if it is unknown or revoked. */
  authenticate(token: string): ReturnType<typeof authenticate>;
  issueFirstToken(): Promise<string | undefined>;
}

export interface WikiOptions {
  /** Created if need be. Holds whichever of the database and the archive is not given below. */
  dataDir: string;
  /** The author of writes that name none. */
  author?: string;
  store?: Store;
  archive?: Archive;
  extensions?: Extension[];
  /** Parses and indexes imported pages somewhere other than this thread. */
  digestPages?: Context['digestPages'];
}

export async function openWiki(options: WikiOptions): Promise<Wiki> {
  const { dataDir, extensions = [], digestPages = digestHere } = options;
  if (!dataDir)
    throw new WikiError('VALIDATION', 'dataDir is required: the folder that holds the wiki.');
  const store = options.store ?? (await openLocalStore(dataDir));
  // Its pages would pass for current ones.
  const retirement = await store.retirement();
  if (retirement) {
    await store.close();
    throw new WikiError('UNAVAILABLE', retirement);
  }
  const archive = options.archive ?? fileArchive(revisionsFolder(dataDir));
  const handlers = [
    ...coreHandlers,
    ...extensions.flatMap((extension) => extension.handlers ?? []),
  ];
  const handlersByName = new Map(handlers.map((handler) => [handler.operation.name, handler]));
  const running = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function run(context: Context, name: string, given: unknown): Promise<unknown> {
    const handler = handlersByName.get(name);
    if (!handler)
      throw new WikiError('NOT_FOUND', `This wiki was opened without the operation ${name}.`);
    if (closing) throw new WikiError('UNAVAILABLE', 'The wiki has been closed. Open it again.');
    const { operation } = handler;
    if (!hasRole(context.actor.role, operation.role)) {
      throw new WikiError(
        'FORBIDDEN',
        context.actor.readOnly
          ? `This server was started with --read-only, which rules out ${name}.`
          : `${name} needs the ${operation.role} role, and this caller is ${context.actor.role}. Ask someone who has it.`,
      );
    }
    const input = parseInput(operation.input, given);
    const work = handler.run(context, input);
    running.add(work);
    try {
      const output = await work;
      for (const extension of extensions) extension.onCall?.(context, { operation, input, output });
      return output;
    } catch (error) {
      throw explainFailure(error);
    } finally {
      running.delete(work);
    }
  }

  async function close(): Promise<void> {
    await Promise.allSettled(running);
    for (const extension of extensions) await extension.close?.();
    await store.close();
  }

  function wikiFor(actor: Actor): Wiki {
    const context: Context = { actor, store, archive, extensions, digestPages, read: store.read };
    const methods = Object.keys(operations).map((name) => [
      name,
      (input: unknown) => run(context, name, input),
    ]);
    return {
      ...(Object.fromEntries(methods) as Methods),
      actor,
      context,
      call: <O extends Operation>(operation: O, input: InputOf<O>) =>
        run(context, operation.name, input) as Promise<OutputOf<O>>,
      as: (other) => wikiFor({ ...actor, ...other }),
      authenticate: (token) => authenticate(store.read, token),
      issueFirstToken: () => issueFirstToken(store),
      close() {
        closing ??= close();
        return closing;
      },
    };
  }

  return wikiFor({ via: 'library', role: 'admin', name: options.author });
}

async function openLocalStore(dataDir: string): Promise<Store> {
  // A new wiki there would write its revisions over the other's.
  if (
    !existsSync(databaseFile(dataDir)) &&
    existsSync(join(revisionsFolder(dataDir), ARCHIVE_MARKER))
  ) {
    throw new WikiError(
      'VALIDATION',
      `${dataDir} holds the revision files of a wiki in PostgreSQL. Set WIKI_DATABASE_URL, or name another folder.`,
    );
  }
  try {
    makePrivateFolder(dataDir);
    return await openSqliteStore(databaseFile(dataDir));
  } catch (error) {
    throw explainFailure(error);
  }
}
