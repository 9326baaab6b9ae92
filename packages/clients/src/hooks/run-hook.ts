import { asWikiError, type Caller } from '@wiki/core/api';
import { connect, readSettings, type Settings } from '@wiki/runtime';
import {
  formatHookOutput,
  HOOKS,
  type HookInput,
  type HookName,
  readHookInput,
} from './protocol.ts';

export { CONTEXT_CHARACTERS, type HookName } from './protocol.ts';

export interface HookCall {
  input: HookInput;
  /** Where the agent works. */
  directory: string;
  settings: Settings;
  /** The wiki, local or deployed. A hook with nothing to do never pays for opening it. */
  open(): Promise<Caller>;
}

/** Answers with context for the agent, or with nothing. */
export type HookHandler = (call: HookCall) => Promise<string | undefined>;

/** Status 0 even so: any other would show the user an error, and 2 would block the agent. */
function giveUp(name: HookName, reason: string): never {
  process.stderr.write(`wiki hook ${name}: ${reason.replace(/[\s\p{Cc}]+/gu, ' ').trim()}\n`);
  process.exit(0);
}

/** Runs a hook as the whole work of this process. */
export async function runHook(
  name: HookName,
  flags: { data?: string },
  load: () => Promise<HookHandler>,
): Promise<void> {
  const fail = (thrown: unknown) => {
    const { code, message } = asWikiError(thrown);
    giveUp(name, `${code}: ${message}`);
  };
  process.on('uncaughtException', fail);
  const { deadlineMs } = HOOKS[name];
  // Ending mid-write is safe: the store treats it as a crash, and the write as never made.
  const deadline = setTimeout(
    giveUp,
    deadlineMs,
    name,
    `UNAVAILABLE: Gave up after ${deadlineMs / 1000} s. Run \`wiki doctor\`.`,
  );
  try {
    const [input, handle] = await Promise.all([readHookInput(process.stdin), load()]);
    const settings = readSettings(flags);
    // The agent's shell may have left the project, which is also what the stdio server goes by.
    const directory = settings.env.CLAUDE_PROJECT_DIR || input.cwd || process.cwd();
    let opening: Promise<Caller> | undefined;
    const open = () => {
      opening ??= connect(settings, { via: 'hook', name: 'claude-code', directory });
      return opening;
    };
    const context = await handle({ input, directory, settings, open });
    if (context) process.stdout.write(formatHookOutput(name, context));
    await (await opening)?.close();
    deadline.unref();
  } catch (error) {
    fail(error);
  }
}
