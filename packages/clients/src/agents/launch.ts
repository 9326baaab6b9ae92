import * as z from 'zod';

/** How a client starts wiki: in full, since an editor has neither the shell's PATH nor its variables. */
export const launchSchema = z.object({
  /** The Node that SQLite was built for. */
  node: z.string(),
  script: z.string(),
  /** Absent with a deployed service. */
  dataDir: z.string().optional(),
  /** Holds the WIKI_ settings, so that no client's file holds a token. */
  envFile: z.string().optional(),
});

export type Launch = z.infer<typeof launchSchema>;

export const argumentsOf = ({ envFile, script, dataDir }: Launch, ...words: string[]): string[] => [
  ...(envFile ? [`--env-file=${envFile}`] : []),
  script,
  ...words,
  ...(dataDir ? ['--data', dataDir] : []),
];

const quoted = (word: string) =>
  /^[\w/.:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export const shellCommandOf = (launch: Launch, ...words: string[]): string =>
  [launch.node, ...argumentsOf(launch, ...words)].map(quoted).join(' ');
