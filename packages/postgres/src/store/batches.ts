import { getTableColumns, getTableName, type Table } from 'drizzle-orm';
import type { Statement } from './connections.ts';

/** A statement that takes any number of rows, bound as one array a column. */
export interface Batch<Row> {
  table: string;
  text: string;
  valuesOf(row: Row): unknown[];
  /** One statement cannot touch a row twice, so a repeated identity starts another. */
  identity?(row: Row): unknown;
}

/** Inserts whole rows; `onConflict` is what follows those words in SQL. */
export function insertion<T extends Table>(
  table: T,
  onConflict?: string,
  identity?: (row: T['$inferSelect']) => unknown,
): Batch<T['$inferSelect']> {
  const columns = Object.entries(getTableColumns(table));
  const names = columns.map(([, column]) => `"${column.name}"`);
  const arrays = columns.map(
    ([, column], index) => `$${index + 1}::${column.getSQLType().split(' ')[0]}[]`,
  );
  return {
    table: getTableName(table),
    text: `insert into ${getTableName(table)} (${names}) select * from unnest(${arrays}) ${onConflict ? `on conflict ${onConflict}` : ''}`,
    valuesOf: (row: Record<string, unknown>) =>
      columns.map(([name, column]) =>
        row[name] === null && !column.notNull ? null : column.mapToDriverValue(row[name]),
      ),
    identity,
  };
}

/** Inserts rows, or overwrites those that have the same values in the `keys` columns. */
export function upsertion<T extends Table>(
  table: T,
  keys: string[],
  identity: (row: T['$inferSelect']) => unknown,
) {
  const others = Object.values(getTableColumns(table)).filter(({ name }) => !keys.includes(name));
  const assignments = others.map(({ name }) => `"${name}" = excluded."${name}"`);
  return insertion(table, `(${keys}) do update set ${assignments}`, identity);
}

/** Deletes by one column's values. */
export const deletion = (table: string, column: string, also = ''): Batch<string | number> => ({
  table,
  text: `delete from ${table} where ${column} = any ($1) ${also}`,
  valuesOf: (value) => [value],
});

interface Run extends Statement {
  values: unknown[][];
  identities: Set<unknown>;
}

/**
 * Changes that have not been sent. No table refers to another, so only the order within each
 * matters, and a table's consecutive rows of one kind become one statement.
 */
export class Unsent {
  private readonly runsByTable = new Map<string, Run[]>();
  /** Roughly, in bytes. */
  size = 0;

  add<Row>({ table, text, valuesOf, identity }: Batch<Row>, rows: Iterable<Row>): void {
    const runs = this.runsByTable.get(table) ?? [];
    this.runsByTable.set(table, runs);
    for (const row of rows) {
      const values = valuesOf(row);
      const id = identity?.(row);
      let run = runs.at(-1);
      if (run?.text !== text || run.identities.has(id)) {
        run = { text, values: values.map(() => []), identities: new Set() };
        runs.push(run);
      }
      if (identity) run.identities.add(id);
      for (const [column, value] of values.entries()) {
        run.values[column]?.push(value);
        this.size += typeof value === 'string' || Buffer.isBuffer(value) ? value.length : 8;
      }
    }
  }

  take(): Statement[] {
    const runs = [...this.runsByTable.values()].flat();
    this.runsByTable.clear();
    this.size = 0;
    return runs.map(({ text, values }) => ({ text, values }));
  }
}
