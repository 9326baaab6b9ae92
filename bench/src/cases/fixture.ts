import { posix } from 'node:path';
import { LIMITS } from '@wiki/core/api';
import type { Corpus } from '../corpus/corpus.ts';
import { generatedPath, generatePage, writer } from '../corpus/generate.ts';
import { queriesFrom } from '../corpus/queries.ts';
import { seeded, times } from '../corpus/random.ts';
import { run, withArgs } from '../product/processes.ts';
import { overRest } from '../product/rest.ts';
import { type Store, serve } from '../product/store.ts';
import { writeCheckout } from './checkout.ts';

export type Fixture = Awaited<ReturnType<typeof openFixture>>;

const TYPICAL_CHARACTERS = 2000;

/** What cases draw their inputs from, and set their pages up with. None of it is timed. */
export async function openFixture(store: Store, corpus: Corpus) {
  writeCheckout(store.wiki);
  await run(withArgs(store.wiki, 'repo', 'add'));
  const url = await serve(store);
  const call = await overRest(url, store);
  const random = seeded(1);
  const { sentence } = writer(random);
  let made = 0;

  const page = () => random.pick(corpus.paths);
  const name = () => `bench-${++made}`;
  const path = () => `scratch/${name()}`;
  const text = (characters = TYPICAL_CHARACTERS) => generatePage(++made, characters);
  const line = () => `${sentence()} ${++made}\n`;

  async function create(content = text()): Promise<string> {
    return (await call('createPage', { path: path(), content })).path;
  }

  /** A page in which each revision rewrites one of 20 lines, so that its size stays level. */
  async function history(revisions: number): Promise<string> {
    const lines = times(20, line);
    const path = await create(lines.join(''));
    const updates = times(revisions - 1, (index) => {
      lines[random.rank(lines.length)] = line();
      return { op: 'update' as const, path, content: lines.join(''), base_rev: index + 1 };
    });
    while (updates.length > 0) {
      await call('batch', { operations: updates.splice(0, LIMITS.batchItems) });
    }
    return path;
  }

  /** A page whose every revision changes a tenth of its lines. */
  async function rewritten(characters: number, revisions: number): Promise<string> {
    let content = text(characters);
    const path = await create(content);
    for (let base_rev = 1; base_rev < revisions; base_rev++) {
      content = content.replace(/^[A-Z].*\n/gm, (old) => (random.next() < 0.1 ? line() : old));
      await call('updatePage', { path, content, base_rev });
    }
    return path;
  }

  return {
    ...{ store, url, call, random, page, name, path, text, line, create, history, rewritten },
    ...queriesFrom(corpus, random),
    size: corpus.paths.length,
    folder: () => posix.dirname(`/${page()}`).slice(1),
    /** New pages that link to each other, under one new path. */
    pages: (count: number, under = path()) =>
      times(count, (index) => ({
        path: `${under}/${generatedPath(index)}`,
        content: generatePage(index),
      })),
  };
}

/** Sets something up once for each fixture, and only if a chosen case needs it. */
export function shared<T>(make: (fixture: Fixture) => Promise<T>) {
  const made = new WeakMap<Fixture, Promise<T>>();
  return (fixture: Fixture): Promise<T> => {
    const value = made.get(fixture) ?? make(fixture);
    made.set(fixture, value);
    return value;
  };
}
