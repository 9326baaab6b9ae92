import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Dataset {
  documents: { id: string; title: string; text: string }[];
  /** Only those with a relevant document. `relevance` is the grade by document id. */
  questions: { text: string; relevance: Map<string, number> }[];
}

interface JsonLine {
  _id: string;
  title?: string;
  text: string;
}

export async function readDataset(folder: string): Promise<Dataset> {
  const lines = async (name: string) =>
    new TextDecoder()
      .decode(await readFile(join(folder, name)))
      .split(/\r?\n/)
      .filter(Boolean);
  const records = async (name: string) =>
    (await lines(name)).map((line): JsonLine => JSON.parse(line));

  const judged = new Map<string, Map<string, number>>();
  for (const line of await lines('qrels.tsv')) {
    const [question = '', document = '', grade] = line.split('\t');
    // This passes over the header too.
    if (!(Number(grade) > 0)) continue;
    judged.set(question, (judged.get(question) ?? new Map()).set(document, Number(grade)));
  }

  const questions = (await records('queries.jsonl')).flatMap(({ _id, text }) => {
    const relevance = judged.get(_id);
    return relevance ? { text, relevance } : [];
  });
  if (questions.length === 0)
    throw new Error(`${folder}: qrels.tsv names no query of queries.jsonl.`);
  const corpus = await records('corpus.jsonl');
  return {
    documents: corpus.map(({ _id, title = '', text }) => ({ id: _id, title, text })),
    questions,
  };
}
