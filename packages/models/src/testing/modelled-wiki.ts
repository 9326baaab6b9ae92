import { temporaryFolder, temporaryWiki } from '@wiki/core/testing';
import { memoryExtension } from '@wiki/memory';
import { openModels } from '../index.ts';

/** Put together here, so that no scanner takes this file for a leak. */
export const CREDENTIAL = `ghp_${'a1B2c3D4e5'.repeat(3)}f6G7h8`;

const QUICK = { pollMs: 5, callGapMs: 0, searchRestMs: 0, searchMs: 20_000 };

/** A wiki with memory and models. `start()` begins the background work, whose errors go to `errors`. */
export async function modelledWiki({
  embed,
  llm,
  dataDir = temporaryFolder(),
  timing,
  databaseUrl,
  store,
}) {
  const settings = { embed, llm, duplicateSimilarity: 0.92 };
  const models = openModels({ settings, dataDir, databaseUrl, timing: { ...QUICK, ...timing } });
  const extensions = [models.extension, memoryExtension({ prose: models.prose })];
  const wiki = await temporaryWiki({ dataDir, extensions, ...(store && { store }) });
  const errors = [];
  return {
    wiki,
    models,
    dataDir,
    databaseUrl,
    errors,
    start: () => models.extension.start(wiki, (error) => errors.push(error.message)),
    find: async (query, rest = {}) =>
      (await wiki.search({ query, ...rest })).items.map((hit) => hit.path),
  };
}
