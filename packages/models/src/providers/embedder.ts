import type { Endpoint } from '../settings.ts';
import { isFailure, ProviderFailure } from './failure.ts';
import type { Patience } from './sdk.ts';

/** A text that is still refused at this length is not refused for its length. */
const SHORTEST_CUT = 200;
const PROBE = 'wiki';

export type Embedder = ReturnType<typeof embedder>;

/** Texts must come scrubbed of credentials. */
export function embedder(endpoint: Endpoint) {
  async function embed(texts: string[], patience: Patience): Promise<Float32Array[]> {
    const numbers = await (await import('./sdk.ts')).embed(endpoint, texts, patience);
    const vectors = numbers.map((vector) => Float32Array.from(vector));
    const isUsable = (vector: Float32Array) =>
      vector.length === vectors[0]?.length && vector.every(Number.isFinite) && vector.some(Boolean);
    if (vectors.length === texts.length && vectors.every(isUsable)) return vectors;
    throw new ProviderFailure(
      'malformed',
      `${endpoint.model} did not answer with one usable vector for each text`,
      'Check that WIKI_EMBED_MODEL names an embedding model.',
    );
  }

  const dimensions = async (patience: Patience): Promise<number> =>
    (await embed([PROBE], patience))[0]?.length ?? 0;

  /**
   * Endpoints limit batches and lengths in ways that they do not announce, so what is refused is
   * halved. A text that is refused at any length gets no vector, and holds up no other.
   */
  async function embedAll(
    texts: string[],
    patience: Patience,
  ): Promise<(Float32Array | undefined)[]> {
    try {
      return await embed(texts, patience);
    } catch (error) {
      if (!isFailure(error, 'refused', 'crashed') || error.retryAt) throw error;
      // Some local servers answer 500 to a long text. If they are simply down, this throws.
      if (error.kind === 'crashed') await dimensions(patience);
    }
    const [text = ''] = texts;
    if (texts.length > 1) {
      const half = Math.ceil(texts.length / 2);
      const first = await embedAll(texts.slice(0, half), patience);
      return [...first, ...(await embedAll(texts.slice(half), patience))];
    }
    if (text.length > SHORTEST_CUT)
      return embedAll([text.slice(0, text.length >> 1).toWellFormed()], patience);
    // Throws if the endpoint refuses everything, as some do for a wrong key.
    await dimensions(patience);
    return [undefined];
  }

  return { model: endpoint.model, embed, embedAll, dimensions };
}
