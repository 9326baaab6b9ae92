import { WikiError } from '@wiki/core/api';
import type { HookHandler } from './run-hook.ts';
import { readConversation, setNoHandoff, type Turn } from './transcript.ts';

/** A turn that is shorter and changed nothing is small talk, or a fact looked up in passing. */
const TRIVIAL_CHARACTERS = 200;
/** A shorter request is "yes" or "go on", and an earlier one says what the work is. */
const TELLING_CHARACTERS = 25;
/** The request leaves most of the handoff's 500 characters to the answer. */
const REQUEST_CHARACTERS = 140;
const ANSWER_CHARACTERS = 2000;

const didWork = ({ request, answer, wrote }: Turn) =>
  wrote || request.length + answer.length >= TRIVIAL_CHARACTERS;

/** The last turn that did something, so that a closing "thanks" does not displace it. */
function lastWork(turns: Turn[], latestAnswer: string | undefined): Turn | undefined {
  // The transcript may lag behind the event.
  const upToDate = turns.map((turn) =>
    latestAnswer && turn === turns.at(-1) ? { ...turn, answer: latestAnswer } : turn,
  );
  const upToWork = upToDate.slice(0, upToDate.findLastIndex(didWork) + 1);
  const work = upToWork.at(-1);
  const telling = upToWork.findLast(
    (turn) => didWork(turn) && turn.request.length >= TELLING_CHARACTERS,
  );
  return work && { ...work, request: (telling ?? work).request };
}

/** Scrubbed before it is cut, since half a credential is not recognised, and before it is sent. */
async function excerpt(text: string, most: number): Promise<string> {
  const { scrubCredentials } = await import('@wiki/memory/scrub');
  const line = (await scrubCredentials(text)).replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const kept = [...line.slice(0, 2 * most)].slice(0, most).join('');
  return kept.toWellFormed() + (kept.length < line.length ? '…' : '');
}

async function summarise(work: Pick<Turn, 'request' | 'answer'>): Promise<string> {
  const request = await excerpt(work.request, REQUEST_CHARACTERS);
  const answer = await excerpt(work.answer, ANSWER_CHARACTERS);
  return request ? `Asked: ${request}${answer && ` | Answered: ${answer}`}` : answer;
}

const leaveHandoff =
  (final: boolean): HookHandler =>
  async ({ input, open }) => {
    const { session_id, transcript_path, last_assistant_message: latest } = input;
    if (!session_id) throw new WikiError('VALIDATION', 'The JSON on stdin has no session_id.');
    const conversation = readConversation(transcript_path);
    // With no transcript, the wiki judges the answer alone; an empty one saves what a stop noted.
    const work = conversation
      ? lastWork(conversation.turns, latest)
      : { request: '', answer: latest ?? '' };
    if (!work) return undefined;

    const [summary, wiki, { memoryOperations }, { handoffBranch, requireWorkspace }] =
      await Promise.all([
        summarise(work),
        open(),
        import('@wiki/memory/api'),
        import('@wiki/memory/workspace'),
      ]);
    const workspace = await requireWorkspace(wiki);
    const handoff = {
      conversation: session_id,
      summary,
      since: conversation?.since,
      final,
      repo: workspace.repo,
      branch: handoffBranch(workspace),
    };
    const { outcome } = await wiki.call(memoryOperations.leaveHandoff, handoff);
    // That agent may be another conversation's. Only now is it worth reading the whole transcript.
    if (
      outcome === 'set_by_agent' &&
      conversation &&
      transcript_path &&
      setNoHandoff(transcript_path)
    )
      await wiki.call(memoryOperations.leaveHandoff, { ...handoff, set_none: true });
    return undefined;
  };

export const stop = leaveHandoff(false);
export const sessionEnd = leaveHandoff(true);
