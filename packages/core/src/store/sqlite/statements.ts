import {
  type Column,
  getTableColumns,
  type Placeholder,
  type SQL,
  sql,
  type Table,
} from 'drizzle-orm';

export const slot = sql.placeholder;

/** Prepares on first use: Drizzle rebuilds SQL that is not prepared, and most runs need few statements. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Membership in a list bound as one JSON array, so that one statement serves any length. */
export const inList = (column: Column, list: Placeholder | string = slot('list')): SQL =>
  sql`${column} in (select value from json_each(${list}))`;

/** A placeholder for each column, named as the row's property is. */
export function slotsOf<T extends Table>(table: T) {
  const slots = Object.keys(getTableColumns(table)).map((name) => [name, slot(name)]);
  return Object.fromEntries(slots) as Record<keyof T['_']['columns'], Placeholder>;
}

export const excluded = (column: Column): SQL => sql`excluded.${sql.identifier(column.name)}`;

/** The `set` of an upsert that overwrites every column but a lone primary key. */
export function overwrite(table: Table): Record<string, SQL> {
  const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !column.primary);
  return Object.fromEntries(columns.map(([name, column]) => [name, excluded(column)]));
}
