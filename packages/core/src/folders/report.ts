import { getSystemErrorMap } from 'node:util';

export interface LeftOut {
  /** From the top of the folder, `/`-separated. */
  file: string;
  reason: string;
  /** True for a Markdown file, or a folder that may hide some: the job is then incomplete. */
  markdown: boolean;
}

/** Files by what became of them: pages on import, files on export. */
export interface FolderReport {
  created: number;
  updated: number;
  unchanged: number;
  left_out: LeftOut[];
  warnings: { file: string; message: string }[];
}

export const emptyReport = (): FolderReport => ({
  created: 0,
  updated: 0,
  unchanged: 0,
  left_out: [],
  warnings: [],
});

export const byFile = (a: { file: string }, b: { file: string }): number =>
  a.file < b.file ? -1 : Number(a.file > b.file);

/** An error in words, such as "permission denied", without the system call and the full path. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const system = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return system?.[1] ?? error.message;
}
