import { WikiError } from '@wiki/core/api';
import * as z from 'zod';

// Claude Code's side of a hook: its events, what it sends on stdin and what it reads from stdout.

export interface HookKind {
  event: string;
  /** The tools that it runs for. */
  matcher?: string;
  /** When the hook gives up, so that a locked store or a silent service never holds the agent. */
  deadlineMs: number;
}

export const HOOKS = {
  'session-start': { event: 'SessionStart', deadlineMs: 4000 },
  // Context arrives with the tool's result, so it is in time for an edit only if a read brings it.
  'pre-edit': { event: 'PreToolUse', matcher: 'Read|Edit|Write|NotebookEdit', deadlineMs: 2000 },
  stop: { event: 'Stop', deadlineMs: 3000 },
  'session-end': { event: 'SessionEnd', deadlineMs: 3000 },
} satisfies Record<string, HookKind>;

export type HookName = keyof typeof HOOKS;

/** The client moves anything longer to a file, and shows the model only a preview. */
export const CONTEXT_CHARACTERS = 10_000;

/** A Write's input holds the whole file. */
const INPUT_BYTES = 32 * 2 ** 20;

const optionalText = z
  .string()
  .nullish()
  .transform((text) => text || undefined);

const sent = z.object({
  session_id: optionalText,
  agent_id: optionalText,
  transcript_path: optionalText,
  cwd: optionalText,
  source: optionalText,
  last_assistant_message: optionalText,
  tool_name: optionalText,
  tool_input: z.object({ file_path: optionalText, notebook_path: optionalText }).nullish(),
});

/** A subagent comes with its parent's session id, but what it is told never reaches the parent. */
const hookInput = sent.transform(({ session_id, agent_id, ...rest }) => ({
  ...rest,
  session_id: session_id && agent_id ? `${session_id}/${agent_id}` : session_id,
}));

export type HookInput = z.output<typeof hookInput>;

export async function readHookInput(stdin: NodeJS.ReadStream): Promise<HookInput> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stdin.isTTY ? [] : stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > INPUT_BYTES) throw new WikiError('TOO_LARGE', 'Its input is over 32 MiB.');
  }
  try {
    return hookInput.parse(
      JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)).trim() || '{}'),
    );
  } catch (error) {
    const field = error instanceof z.ZodError && error.issues[0]?.path.join('.');
    throw new WikiError(
      'VALIDATION',
      field
        ? `${field} on stdin has the wrong type.`
        : 'Stdin must hold the JSON object that the client sends to a hook.',
    );
  }
}

export const formatHookOutput = (name: HookName, additionalContext: string): string =>
  `${JSON.stringify({ hookSpecificOutput: { hookEventName: HOOKS[name].event, additionalContext } })}\n`;
