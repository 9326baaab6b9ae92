import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import * as z from 'zod';

// Claude Code's transcript: one JSON entry a line, in a format that it does not promise to keep.
// It can reach hundreds of megabytes, so only its two ends are parsed.

const HEAD_BYTES = 64 * 1024;
const TAIL_BYTES = 512 * 1024;
const SEARCHED_BYTES = 64 * 2 ** 20;

// Matched in the text, since the line of a large call is often the one that is cut.
const WRITING_CALL = /"name":\s*"(\w*Edit|Write|Bash|PowerShell|Task|Agent)"/;
const HANDOFF_CALL =
  /"tool_use",[^{}]{0,200}"name":\s*"[\w-]{0,100}(set_session_handoff"|add_record".*?"type":\s*"handoff"|(Bash|PowerShell)".*?records add handoff)/;

/** What the person typed, and the last thing that the agent said to it. Either may be out of view. */
export interface Turn {
  request: string;
  answer: string;
  /** The agent used a tool that can change something. */
  wrote: boolean;
}

export interface Conversation {
  /** When it began, as an ISO time. */
  since?: string;
  turns: Turn[];
}

const entrySchema = z.object({
  type: z.enum(['user', 'assistant']),
  isMeta: z.literal(false).nullish(),
  isSidechain: z.literal(false).nullish(),
  isCompactSummary: z.literal(false).nullish(),
  isApiErrorMessage: z.literal(false).nullish(),
  message: z.object({
    content: z.union([
      z.string().transform((text) => [{ type: 'text', text }]),
      z.array(z.object({ type: z.string(), text: z.string().optional() })),
    ]),
  }),
});

/** What the client says in the person's name: reminders, slash commands, their output, interruptions. */
const NOT_TYPED = /^(<[a-z]+[-_][a-z_-]+>|\[Request interrupted)/;

function readEnds(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const descriptor = openSync(file, 'r');
  const read = (position: number, length: number) => {
    const bytes = Buffer.allocUnsafe(length);
    const count = readSync(descriptor, bytes, 0, length, position);
    return new TextDecoder().decode(bytes.subarray(0, count));
  };
  try {
    return stats.size <= HEAD_BYTES + TAIL_BYTES
      ? read(0, stats.size)
      : `${read(0, HEAD_BYTES)}\n${read(stats.size - TAIL_BYTES, TAIL_BYTES)}`;
  } finally {
    closeSync(descriptor);
  }
}

/** Undefined for a line that the window cut, or that is still being written. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function turnsOf(text: string): Turn[] {
  let turn = { request: '', answer: '', wrote: false };
  const turns = [turn];
  for (const line of text.split('\n')) {
    const parsed = parseLine(line);
    const entry = entrySchema.safeParse(parsed).data;
    if (entry || !parsed) turn.wrote ||= WRITING_CALL.test(line);
    const said = entry?.message.content
      .map((block) => (block.type === 'text' && block.text?.trim()) || '')
      .filter((block) => block && !(entry.type === 'user' && NOT_TYPED.test(block)))
      .join('\n');
    if (!said) continue;
    if (entry?.type === 'assistant') turn.answer = said;
    else {
      turn = { request: said, answer: '', wrote: false };
      turns.push(turn);
    }
  }
  return turns;
}

/** Undefined if there is no transcript. */
export function readConversation(file: string | undefined): Conversation | undefined {
  const text = file && readEnds(file);
  if (!text) return undefined;
  const since = /"timestamp":\s*"(\d{4}-\d\d-\d\dT[\d:.]{8,18}Z)"/.exec(text)?.[1];
  return { since, turns: turnsOf(text) };
}

/** False if the agent made a call that sets a handoff, or if the transcript is too long to tell. */
export const setNoHandoff = (file: string): boolean =>
  statSync(file).size <= SEARCHED_BYTES && !HANDOFF_CALL.test(readFileSync(file, 'latin1'));
