// Measures how well the public search ranks, on datasets in the BEIR layout.
// Usage: tsx --conditions=@wiki/source bench/src/retrieval.ts DATASET_FOLDER...
// With WIKI_EMBED_MODEL set, it embeds every page first and measures the fused ranking.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { openWiki } from '@wiki/core';
import { LIMITS } from '@wiki/core/api';
import { openModels } from '@wiki/models';
import { readModelSettings } from '@wiki/models/settings';
import { type Dataset, readDataset } from './retrieval-dataset.ts';
import { ndcg, recall } from './retrieval-metrics.ts';

const DEPTH = 10;
const settings = readModelSettings(process.env);

async function measure({ documents, questions }: Dataset, dataDir: string) {
  const models = settings?.embed && openModels({ settings, dataDir, timing: { searchMs: 60_000 } });
  const wiki = await openWiki({ dataDir, extensions: models ? [models.extension] : [] });
  try {
    // Numbered paths, since the datasets' own ids can give the answer away.
    const pages = documents.map(({ title, text }, index) => ({
      path: `d${index}`,
      content: title ? `# ${title}\n\n${text}\n` : `${text}\n`,
    }));
    for (let start = 0; start < pages.length; start += LIMITS.batchItems) {
      await wiki.importPages({ pages: pages.slice(start, start + LIMITS.batchItems) });
    }
    if (models) await wiki.reindex({});

    const sums = { ndcg: 0, recall: 0 };
    for (const { text, relevance } of questions) {
      const { items, notices } = await wiki.search({ query: text, limit: DEPTH });
      // A figure that is partly the words' alone would be neither ranking's.
      const fallback = notices?.find((notice) => notice.startsWith('Searched by words alone'));
      if (fallback) throw new Error(fallback);
      const gains = items.map(
        ({ path }) => relevance.get(documents[Number(path.slice(1))]?.id ?? '') ?? 0,
      );
      sums.ndcg += ndcg(gains, [...relevance.values()], DEPTH);
      sums.recall += recall(gains, [...relevance.values()]);
    }
    return {
      model: settings?.embed?.model ?? 'none',
      pages: pages.length,
      questions: questions.length,
      [`nDCG@${DEPTH}`]: Number((sums.ndcg / questions.length).toFixed(4)),
      [`recall@${DEPTH}`]: Number((sums.recall / questions.length).toFixed(4)),
    };
  } finally {
    await wiki.close();
  }
}

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error('Give one or more folders that hold corpus.jsonl, queries.jsonl and qrels.tsv.');
  process.exit(2);
}
const results: Record<string, unknown> = {};
for (const folder of folders) {
  const dataset = await readDataset(folder);
  const dataDir = await mkdtemp(join(tmpdir(), 'wiki-retrieval-'));
  try {
    results[basename(folder)] = await measure(dataset, dataDir);
  } finally {
    await rm(dataDir, { recursive: true });
  }
}
console.table(results);
