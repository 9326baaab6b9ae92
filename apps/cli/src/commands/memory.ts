import type { CommandUnknownOpts } from '@commander-js/extra-typings';

export const memoryCommands: CommandUnknownOpts[] = [];
