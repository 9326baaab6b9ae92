import type { Context } from '@wiki/core/extend';
import { prune } from './indexing.ts';
import { openVectors, type VectorLocation, vectorsExist } from './vector-store.ts';

/** The end of a purge. It needs no settings, since another process may have made the vectors. */
export async function scrubVectors(context: Context, location: VectorLocation): Promise<void> {
  if (!(await vectorsExist(location))) return;
  const vectors = await openVectors(location);
  try {
    await prune(context, vectors);
    await vectors.scrub();
  } finally {
    await vectors.close();
  }
}
