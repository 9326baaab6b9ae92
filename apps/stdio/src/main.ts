import { VERSION } from '@wiki/core/api';
import { reportFailure } from '@wiki/runtime/failure';
import { stdioCommand } from './command.ts';

stdioCommand('wiki-mcp').version(VERSION).parseAsync().catch(reportFailure);
