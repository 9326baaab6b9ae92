import { WikiError } from '@wiki/core/api';
import pino, { type Logger } from 'pino';

export type { Logger };

/** JSON lines on stderr: stdout belongs to results, and on stdio to the protocol. */
export function createLogger(env: NodeJS.ProcessEnv): Logger {
  const level = env.WIKI_LOG_LEVEL?.toLowerCase() || 'info';
  if (level !== 'silent' && !(level in pino.levels.values)) {
    throw new WikiError('VALIDATION', 'WIKI_LOG_LEVEL must be debug, info, warn, error or silent.');
  }
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    process.stderr,
  );
}
