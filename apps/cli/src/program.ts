import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { VERSION } from '@wiki/core/api';
import { stdioCommand } from '@wiki/stdio/command';
import { administrationCommands } from './commands/administration.ts';
import { checkCommands } from './commands/check.ts';
import { digestThread, folderCommands } from './commands/folders.ts';
import { historyCommands } from './commands/history.ts';
import { hookCommands } from './commands/hooks.ts';
import { memoryCommands } from './commands/memory.ts';
import { readingCommands } from './commands/reading.ts';
import { serve } from './commands/serve.ts';
import { setupCommands } from './commands/setup.ts';
import { storageCommands } from './commands/storage.ts';
import { writingCommands } from './commands/writing.ts';

const GROUPS: Record<string, CommandUnknownOpts[]> = {
  'Running:': [...setupCommands, serve, stdioCommand('stdio'), ...hookCommands],
  'Pages:': [...readingCommands, ...writingCommands, ...folderCommands],
  'History:': historyCommands,
  'Project memory:': [...memoryCommands, ...checkCommands],
  'Administration:': [...administrationCommands, ...storageCommands],
};

export const program = new Command('wiki')
  .description(
    'Long-term memory for agents and people: a Markdown wiki in which path@rev names the same text forever.',
  )
  .enablePositionalOptions()
  .version(VERSION)
  .addCommand(digestThread, { hidden: true });

for (const [heading, commands] of Object.entries(GROUPS)) {
  for (const command of commands) program.addCommand(command.helpGroup(heading));
}
