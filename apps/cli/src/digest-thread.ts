import { on } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import type { Context } from '@wiki/core/extend';

// Half of an import is parsing and indexing, which a second thread does while this one saves.
// That thread is this same program, since a bundle has only one entry.

export function startDigestThread(command: string) {
  const worker = new Worker(process.argv[1] ?? '', {
    argv: [command],
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const answers = on(worker, 'message');
  const digestPages: Context['digestPages'] = async (pages) => {
    worker.postMessage(pages);
    return (await answers.next()).value[0];
  };
  return { digestPages, stop: () => worker.terminate() };
}

export async function runDigestThread(): Promise<void> {
  if (!parentPort) return;
  const { digestPages } = await import('@wiki/core/digest');
  for await (const [pages] of on(parentPort, 'message'))
    parentPort.postMessage(await digestPages(pages));
}
