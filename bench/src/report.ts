import { cpus, platform, release, totalmem } from 'node:os';
import type { Options } from './options.ts';
import type { Timing } from './timing.ts';

/** Undefined where there is nothing to measure, such as an operation that a door does not offer. */
export type Cell = string | number | Timing | undefined;

export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
  notes?: string[];
}

/** Gives each table as soon as it is measured. */
export type Suite = (options: Options) => AsyncIterable<Table>;

const figure = (value: number) =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

function formatCell(cell: Cell): string {
  if (typeof cell === 'object') {
    return cell.samples > 1 ? `${figure(cell.p50)} / ${figure(cell.p95)}` : figure(cell.p50);
  }
  return typeof cell === 'number' ? figure(cell) : (cell ?? '–');
}

export function formatTable({ title, columns, rows, notes = [] }: Table): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map(
    (row: Cell[]) => `| ${row.map(formatCell).join(' | ')} |`,
  );
  return `${[`### ${title}`, lines.join('\n'), ...notes].join('\n\n')}\n`;
}

export const verdict = (value: number, limit: number): string =>
  `≤ ${figure(limit)}: ${value <= limit ? 'met' : '**missed**'}`;

export const hardware = (): string =>
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${platform()} ${release()}, Node ${process.versions.node}`;

export const progress = (message: string): void => console.error(`… ${message}`);
