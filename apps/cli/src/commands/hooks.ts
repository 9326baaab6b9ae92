import { Command } from '@commander-js/extra-typings';
import type { HookHandler, HookName } from '@wiki/clients/hooks';
import { storeCommand } from '../command.ts';

/** A mistyped hook in a settings file must not get in the agent's way either. */
const forgiving = <C extends Command>(command: C): C =>
  command.showSuggestionAfterError(false).exitOverride(() => process.exit(0));

const hookCommand = (name: HookName, description: string, load: () => Promise<HookHandler>) =>
  forgiving(storeCommand(name, description)).action(async (flags) => {
    const { runHook } = await import('@wiki/clients/hooks');
    await runHook(name, flags, load);
  });

const sessionStart = hookCommand(
  'session-start',
  "give the agent its repository's context",
  async () => (await import('@wiki/clients/hooks/session-start')).sessionStart,
);

const preEdit = hookCommand(
  'pre-edit',
  'give the agent the notes on a file that it reads or edits',
  async () => (await import('./pre-edit.ts')).preEdit,
);

const stop = hookCommand(
  'stop',
  'note where the conversation stands, if the agent set no handoff',
  async () => (await import('@wiki/clients/hooks/handoff')).stop,
);

const sessionEnd = hookCommand(
  'session-end',
  'save that note as the handoff',
  async () => (await import('@wiki/clients/hooks/handoff')).sessionEnd,
);

const hook = forgiving(new Command('hook'))
  .description("run one of Claude Code's hooks, with its JSON on stdin; the status is always 0")
  .addCommand(sessionStart)
  .addCommand(preEdit)
  .addCommand(stop)
  .addCommand(sessionEnd);

export const hookCommands = [hook];
