import { parseArgs } from 'node:util';

const GO_FLAG = /^--?(addr|data|stdio)(=|$)/;

/**
 * Turns `-addr :8080 -data DIR` and `-stdio -data DIR`, as go-wiki users type them, into commands,
 * and moves a `--data DIR` that comes before a command to after it.
 */
export function withCommandFirst(args: string[]): string[] {
  if (!GO_FLAG.test(args[0] ?? '')) return args;
  const doubled = args.map((arg) => (GO_FLAG.test(arg) ? arg.replace(/^--?/, '--') : arg));
  const options = { addr: { type: 'string' }, data: { type: 'string' } } as const;
  const { values, tokens } = parseArgs({ args: doubled, options, strict: false, tokens: true });
  const [first, second] = tokens;
  if (first?.kind === 'option' && first.name === 'data' && second?.kind === 'positional') {
    const rest = args.slice(second.index);
    const end = rest.includes('--') ? rest.indexOf('--') : rest.length;
    return rest.toSpliced(end, 0, ...doubled.slice(0, second.index));
  }
  return [values.stdio ? 'stdio' : 'serve', ...doubled.filter((arg) => !arg.startsWith('--stdio'))];
}
