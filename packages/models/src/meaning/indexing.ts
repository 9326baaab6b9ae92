import { WikiError } from '@wiki/core/api';
import { type Context, type PageRow, pacer, withBodies } from '@wiki/core/extend';
import type { Embedder } from '../providers/embedder.ts';
import { ProviderFailure } from '../providers/failure.ts';
import type { Patience } from '../providers/sdk.ts';
import { type Section, sectionsOf } from './sections.ts';
import type { VectorState, VectorStore } from './vector-store.ts';

const CHANGES_AT_ONCE = 200;
const TEXTS_AT_ONCE = 32;

export interface Indexing {
  context: Context;
  vectors: VectorStore;
  embedder: Embedder;
  patience: Patience;
  /** Hears of pages whose vectors are now whole. */
  onEmbedded(pages: PageRow[]): Promise<void>;
}

export function requireSize({ model, dimensions }: VectorState, vector: Float32Array): void {
  if (vector.length === dimensions) return;
  throw new ProviderFailure(
    'malformed',
    `${model} gave a vector of ${vector.length} numbers where the stored ones have ${dimensions}`,
    'If another model now has that name, run `wiki reindex`.',
  );
}

export const otherModel = (state: VectorState, model: string): string =>
  `the vectors were made by ${state.model}, and this process is set to ${model}`;

/** Drops the vectors of text that no live page has. It needs no provider. */
export async function prune({ read }: Context, vectors: VectorStore): Promise<void> {
  const indexed = await vectors.pages();
  const rows = await read.pagesById(indexed.map(({ id }) => id));
  const live = new Map(rows.filter((row) => row.state === 'live').map((row) => [row.id, row]));
  const pause = pacer();
  for (const version of indexed) {
    const page = live.get(version.id);
    if (page?.sha256 === version.sha256) continue;
    const [body] = page ? await read.bodies([page.id]) : [];
    const sections = page && body ? await sectionsOf(page.title, body.content) : [];
    await vectors.retain(page ?? version, sections, version.sha256);
    await pause();
  }
}

/** Whether a change after `seq` took away text that an edit of a live page does not account for. */
export async function removedSince({ read }: Context, seq: number): Promise<boolean> {
  for (let after = seq; ; ) {
    const changes = await read.changes({ order: 'oldest', after, prefix: '', limit: 1000 });
    if (changes.some(({ kind }) => kind === 'delete' || kind === 'purge')) return true;
    const last = changes.at(-1);
    if (!last) return false;
    after = last.seq;
  }
}

/**
 * The state to go on from. Another model's vectors are replaced only by a process that started
 * after they were begun, or two processes with different settings would undo each other's work.
 */
export async function stateFor(
  { vectors, embedder, patience }: Indexing,
  startedAt: number,
  dimensions?: number,
): Promise<VectorState> {
  const { model } = embedder;
  const state = await vectors.state();
  if (state?.model === model && state.dimensions === (dimensions ?? state.dimensions)) return state;
  if (state && state.since > startedAt) {
    throw new WikiError(
      'UNAVAILABLE',
      `Nothing is embedded: ${otherModel(state, model)}. Restart it with the model that you want.`,
    );
  }
  // The model must have answered before the old vectors go.
  const size = dimensions ?? (await embedder.dimensions(patience));
  const fresh = { model, dimensions: size, since: Date.now(), seq: 0 };
  await vectors.begin(fresh);
  return fresh;
}

/** Follows the change feed from `seq` to its end. */
export async function catchUp(indexing: Indexing, state: VectorState, seq: number): Promise<void> {
  const { context, vectors } = indexing;
  for (let after = seq; ; ) {
    const changes = await context.read.changes({
      order: 'oldest',
      after,
      prefix: '',
      limit: CHANGES_AT_ONCE,
    });
    const last = changes.at(-1);
    if (!last) return;
    const rows = await context.read.pagesByKey([...new Set(changes.map(({ key }) => key))]);
    const pages = rows.filter((row) => row.state === 'live');
    await embedPages(indexing, state, pages);
    await indexing.onEmbedded(pages);
    after = last.seq;
    await vectors.advance(state, after);
  }
}

async function embedPages(indexing: Indexing, state: VectorState, pages: PageRow[]) {
  const { context, vectors, embedder, patience } = indexing;
  const waiting: (Section & { page: PageRow })[] = [];

  async function flush() {
    const batch = waiting.splice(0, TEXTS_AT_ONCE);
    const made = await embedder.embedAll(
      batch.map(({ text }) => text),
      patience,
    );
    // A page may have been deleted or purged while the provider was working.
    const now = await context.read.pagesById(batch.map(({ page }) => page.id));
    const live = new Map(
      now.filter((row) => row.state === 'live').map((row) => [row.id, row.sha256]),
    );
    const rows = batch.flatMap(({ page: { id, sha256 }, hash, start }, index) => {
      const vector = made[index];
      if (!vector || live.get(id) !== sha256) return [];
      requireSize(state, vector);
      return { id, sha256, hash, start, vector };
    });
    await vectors.add(state, rows);
  }

  const pause = pacer();
  for await (const { page, content } of withBodies(context.read, pages)) {
    patience.signal.throwIfAborted();
    const sections = await sectionsOf(page.title, content);
    const embedded = new Set(await vectors.retain(page, sections));
    for (const section of sections)
      if (!embedded.has(section.hash)) waiting.push({ ...section, page });
    while (waiting.length >= TEXTS_AT_ONCE) await flush();
    await pause();
  }
  if (waiting.length > 0) await flush();
}
