import type { Wiki } from '@wiki/core';
import type { Extension } from '@wiki/core/extend';
import { memoryOperations } from '@wiki/memory/api';
import { drain } from './background/queue.ts';
import { repeat, type Shift, TIMING, type Timing } from './background/worker.ts';
import { lookAlikeNotices } from './meaning/look-alikes.ts';
import { meaning as meaningOf } from './meaning/meaning.ts';
import { scrubVectors } from './meaning/scrub.ts';
import type { VectorLocation } from './meaning/vector-store.ts';
import { writer as writerOf } from './providers/writer.ts';
import type { ModelSettings } from './settings.ts';
import { capture, queueCapture } from './writing/capture.ts';
import { citedAnswer, type Passage } from './writing/cited-answer.ts';
import { queueHandoff, summariseHandoff } from './writing/handoff.ts';
import { upkeepProse } from './writing/upkeep.ts';

export { scrubVectors };

export interface ModelOptions extends VectorLocation {
  settings: ModelSettings;
  timing?: Partial<Timing>;
}

export type Models = ReturnType<typeof openModels>;

/** What the configured models add to a wiki. Nothing is loaded, opened or called until it is needed. */
export function openModels({ settings, timing: given, ...location }: ModelOptions) {
  const { llm, embed, duplicateSimilarity } = settings;
  const timing = { ...TIMING, ...given };
  const closing = new AbortController();
  const { signal } = closing;
  const meaning =
    embed && meaningOf({ endpoint: embed, location, duplicateSimilarity, timing, signal });
  const writer = llm && writerOf(llm, { timeoutMs: timing.backgroundMs, signal });
  const answerer = llm && writerOf(llm, { timeoutMs: timing.answerMs, signal });
  const running = new Set<Promise<void>>();
  let report: Shift['onError'] = () => {};

  function track(work: Promise<void>): void {
    const tracked = work.catch((error) => report(error)).finally(() => running.delete(tracked));
    running.add(tracked);
  }

  /** Starts the background work, which `close` ends. */
  function start(wiki: Wiki, onError: Shift['onError']): void {
    report = onError;
    const shift = { signal, timing, onError };
    const { context } = wiki;
    if (meaning)
      track(
        repeat([() => meaning.dropRemoved(context), () => meaning.embedChanges(context)], shift),
      );
    if (!writer) return;
    // The role that cannot accept a proposal.
    const model = wiki.as({ role: 'agent', name: writer.model, via: 'library' });
    const run: Parameters<typeof drain>[1] = (job) =>
      job.kind === 'capture'
        ? capture(model, job, writer, meaning)
        : summariseHandoff(model, job, writer);
    track(repeat([() => drain(context, run, shift)], shift));
  }

  const { leaveHandoff } = memoryOperations;
  const extension: Extension & { start: typeof start } = {
    start,
    scrub: (context) => scrubVectors(context, location),
    ...(meaning && {
      suggest: meaning.suggest,
      reindex: meaning.reindex,
      notices: lookAlikeNotices,
    }),
    ...(writer && {
      onChange: (transaction, change) => queueCapture(transaction, change).then(() => undefined),
      onCall(context, { operation, input, output }) {
        const isOwn = context.actor.via === 'library' && context.actor.name === writer.model;
        if (operation.name !== leaveHandoff.name || isOwn) return;
        track(
          queueHandoff(context, leaveHandoff.input.parse(input), leaveHandoff.output.parse(output)),
        );
      },
    }),
    async close() {
      closing.abort();
      await Promise.all(running);
      await meaning?.close();
    },
  };

  return {
    extension,
    prose: writer && upkeepProse(writer),
    answer:
      answerer &&
      ((question: string, passages: Passage[]) => citedAnswer(question, passages, answerer)),
  };
}
