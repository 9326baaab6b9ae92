import { WikiError } from '@wiki/core/api';
import { type Context, type Suggestion, scrubSecrets } from '@wiki/core/extend';
import { withLease } from '../background/lease.ts';
import type { Timing } from '../background/worker.ts';
import { embedder as embedderOf } from '../providers/embedder.ts';
import { ProviderFailure } from '../providers/failure.ts';
import type { Endpoint } from '../settings.ts';
import {
  catchUp,
  type Indexing,
  otherModel,
  prune,
  removedSince,
  requireSize,
  stateFor,
} from './indexing.ts';
import { noteLookAlikes, recordsIn } from './look-alikes.ts';
import { openVectors, type VectorLocation, type VectorStore } from './vector-store.ts';

const LEASE = 'embedding';
/** With any model, a page that is less like the query than this has nothing to do with it. */
const LEAST_SIMILARITY = 0.1;
/** Listing a subtree of up to so many pages costs less than reading everyone's vectors. */
const SMALL_SUBTREE = 2000;

export interface MeaningOptions {
  endpoint: Endpoint;
  location: VectorLocation;
  duplicateSimilarity: number;
  timing: Timing;
  signal: AbortSignal;
}

export type Meaning = ReturnType<typeof meaning>;

/** Everything that is done with vectors. Their store is opened when it is first needed. */
export function meaning({
  endpoint,
  location,
  duplicateSimilarity: threshold,
  timing,
  signal,
}: MeaningOptions) {
  const startedAt = Date.now();
  const embedder = embedderOf(endpoint);
  const { model } = embedder;
  const patience = { timeoutMs: timing.backgroundMs, signal };
  let opening: Promise<VectorStore> | undefined;
  let prunedTo: number | undefined;
  let resting = { until: 0, reason: '' };

  function open(): Promise<VectorStore> {
    opening ??= openVectors(location).catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  async function indexingFor(context: Context): Promise<Indexing> {
    const vectors = await open();
    const onEmbedded: Indexing['onEmbedded'] = (pages) =>
      noteLookAlikes(context, vectors, pages, { model, threshold });
    return { context, vectors, embedder, patience, onEmbedded };
  }

  async function nearest(context: Context, query: string, prefix: string) {
    const vectors = await open();
    const state = await vectors.state();
    if (!state) return wordsAlone('the pages are not embedded yet');
    if (state.model !== model) return wordsAlone(otherModel(state, model));
    const texts = [await scrubSecrets(query)];
    const [vector] = await embedder.embed(texts, { timeoutMs: timing.searchMs, signal });
    if (!vector) return wordsAlone('the query has no vector');
    requireSize(state, vector);
    const pages = await vectors.nearest(vector, await idsIfFew(context, prefix));
    const isBehind = state.seq !== (await context.read.lastChange());
    return {
      pages: pages.filter(({ similarity }) => similarity >= LEAST_SIMILARITY),
      notices: isBehind
        ? ['The latest changes are not embedded yet, so only their words were searched.']
        : [],
    };
  }

  return {
    /** Never fails: the search has its words to go by. */
    async suggest(context: Context, { query, prefix }: { query: string; prefix: string }) {
      if (Date.now() < resting.until) return wordsAlone(resting.reason);
      try {
        return await nearest(context, query, prefix);
      } catch (error) {
        const isProviders = error instanceof ProviderFailure;
        const reason = isProviders
          ? error.reason
          : 'the vectors cannot be read; `wiki reindex` says why';
        if (isProviders && error.kind !== 'refused')
          resting = { until: Math.max(error.retryAt, Date.now() + timing.searchRestMs), reason };
        return wordsAlone(reason);
      }
    },

    /** A step of its own, so that it goes on while the provider is down. */
    async dropRemoved(context: Context): Promise<void> {
      const last = await context.read.lastChange();
      if (last === prunedTo) return;
      const vectors = await open();
      prunedTo ??= (await vectors.state())?.seq ?? last;
      if (prunedTo > last || (await removedSince(context, prunedTo))) await prune(context, vectors);
      prunedTo = last;
    },

    async embedChanges(context: Context): Promise<void> {
      const indexing = await indexingFor(context);
      const [known, last] = [await indexing.vectors.state(), await context.read.lastChange()];
      if (last === 0 || (known?.model === model && known.seq === last)) return;
      await withLease(context, LEASE, async () => {
        const state = await stateFor(indexing, startedAt);
        // Vectors that are ahead of the feed belong to a database that a backup has replaced.
        const isAhead = state.seq > (await context.read.lastChange());
        await catchUp(indexing, state, isAhead ? 0 : state.seq);
      });
    },

    /** Checks every page, and returns when all are embedded. */
    async reindex(context: Context): Promise<void> {
      const indexing = await indexingFor(context);
      await prune(context, indexing.vectors);
      const done = await withLease(context, LEASE, async () => {
        const state = await stateFor(indexing, Date.now(), await embedder.dimensions(patience));
        await catchUp(indexing, state, 0);
      });
      if (done) return;
      throw new WikiError(
        'UNAVAILABLE',
        'All but the vectors is rebuilt. Another process is embedding, or the provider has asked for a pause. Try again later.',
      );
    },

    /** Whether a record in one of the folders says nearly what the text does. */
    async isKnown(context: Context, text: string, folders: string[]): Promise<boolean> {
      const vectors = await open();
      const state = await vectors.state();
      if (state?.model !== model) return false;
      const [vector] = await embedder.embed([text], patience);
      if (vector?.length !== state.dimensions) return false;
      const records = await Promise.all(folders.map((folder) => recordsIn(context, folder)));
      const [best] = await vectors.nearest(
        vector,
        records.flat().map(({ id }) => id),
      );
      return best !== undefined && best.similarity >= threshold;
    },

    async close(): Promise<void> {
      await (await opening?.catch(() => undefined))?.close();
    },
  };
}

const wordsAlone = (reason: string): { pages: Suggestion[]; notices: string[] } => ({
  pages: [],
  notices: [`Searched by words alone: ${reason}.`],
});

async function idsIfFew({ read }: Context, prefix: string): Promise<number[] | undefined> {
  if (!prefix || ((await read.node(prefix))?.pages ?? 0) > SMALL_SUBTREE) return undefined;
  const pages = await read.findPages({ prefix, order: 'key', limit: SMALL_SUBTREE });
  return pages.map(({ id }) => id);
}
