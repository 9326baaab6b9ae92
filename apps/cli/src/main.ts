import { reportFailure } from '@wiki/runtime/failure';
import { withCommandFirst } from './go-wiki-flags.ts';
import { program } from './program.ts';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
});

program.parseAsync(withCommandFirst(process.argv.slice(2)), { from: 'user' }).catch(reportFailure);
