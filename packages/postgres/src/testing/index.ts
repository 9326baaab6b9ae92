import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { onTestFinished } from 'vitest';

function service(name: string): string {
  const url = process.env[name];
  if (!url) throw new Error(`${name} is not set. Run this suite through .ci/services.`);
  return url;
}

/** Runs SQL on a connection of its own, as an administrator would. */
export async function runSql(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

const uniqueName = () => `test_${randomUUID().replaceAll('-', '')}`;

/** The URL of an empty schema, which is much quicker to make than a database. */
export async function temporaryDatabase(
  variable: 'WIKI_TEST_POSTGRES' | 'WIKI_TEST_PGVECTOR' = 'WIKI_TEST_POSTGRES',
): Promise<string> {
  const server = service(variable);
  const schema = uniqueName();
  await runSql(server, `create schema ${schema}`);
  onTestFinished(async () => void (await runSql(server, `drop schema ${schema} cascade`)));
  const url = new URL(server);
  url.searchParams.set('options', `--search_path=${schema}`);
  return url.href;
}

/** The URL of an empty prefix in the test bucket. */
export function temporaryBucket(): string {
  const url = new URL(service('WIKI_TEST_S3'));
  url.pathname = `/${uniqueName()}`;
  return url.href;
}
