import type { Database } from 'better-sqlite3';

// Triggers retire a database, because they also stop the processes that already have it open.

const TRIGGERS = ['pages', 'revisions', 'changes', 'entries'].flatMap((table) =>
  ['insert', 'update', 'delete'].map((event) => ({
    name: `retired_${table}_${event}`,
    when: `before ${event} on ${table}`,
  })),
);

export function retirementOf(connection: Database): string | undefined {
  if (!connection.prepare("select 1 from sqlite_schema where name = 'retired'").get()) return;
  return connection.prepare<[], string>('select notice from retired').pluck().get();
}

export function markRetired(connection: Database, notice: string): void {
  const quoted = connection.prepare('select quote(?)').pluck().get(notice);
  connection.exec(`create view retired as select ${quoted} as notice`);
  for (const { name, when } of TRIGGERS) {
    connection.exec(`create trigger ${name} ${when} begin select raise(abort, ${quoted}); end`);
  }
}

export function unmarkRetired(connection: Database): void {
  connection.exec('drop view if exists retired');
  for (const { name } of TRIGGERS) connection.exec(`drop trigger if exists ${name}`);
}
