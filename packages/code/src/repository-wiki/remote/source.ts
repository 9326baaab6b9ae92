import { LRUCache } from 'lru-cache';
import { type Address, webUrl } from '../address.ts';
import type { Meta, Source } from '../api.ts';
import type { RepositoryWikiSettings } from '../settings.ts';
import { Failure, type Wiki, type WikiSource } from '../wiki.ts';
import { type Attempts, withRetries } from './attempts.ts';
import type { Driver, Request } from './driver.ts';

export type RemoteSource = Exclude<Source, 'local'>;

const DRIVERS: Record<RemoteSource, () => Promise<Driver>> = {
  codewiki: async () => (await import('./codewiki.ts')).codewiki,
  deepwiki: async () => (await import('./deepwiki.ts')).deepwiki,
};

/** A key with a question holds its answer; one without, the wiki. */
type Fetched = Wiki | string;

/** The only way out to a remote source. Failures are shared while in flight, but never kept. */
export function remoteSources(settings: RepositoryWikiSettings) {
  const cache = new LRUCache<string, Fetched>({
    max: settings.cacheEntries,
    ttl: settings.cacheMs,
  });
  const inFlight = new Map<string, { attempts: Attempts; result: Promise<Fetched> }>();

  function open(source: RemoteSource, address: Address): WikiSource {
    if (!settings.remoteSources) {
      throw new Failure(
        'VALIDATION',
        "Remote sources are turned off (WIKI_REMOTE_SOURCES). Give a checkout's path or a registered name.",
      );
    }
    const baseUrl = source === 'codewiki' ? settings.codewikiUrl : settings.deepwikiUrl;

    async function fetched<Value extends Fetched>(
      question: string,
      meta: Meta,
      request: (driver: Driver, request: Request) => Promise<Value>,
    ): Promise<Value> {
      const driver = await DRIVERS[source]();
      const key = `${source} ${webUrl(address).toLowerCase()} ${question}`;
      const known = cache.get(key);
      meta.max_attempts = settings.retries + 1;
      meta.cached = known !== undefined;
      if (known) return known as Value;

      let flight = inFlight.get(key);
      if (!flight) {
        const attempts = {
          service: driver.name,
          settings,
          controller: new AbortController(),
          count: 0,
        };
        const result = withRetries(attempts, async (signal) => {
          const value = await request(driver, { baseUrl, address, signal });
          if (settings.cacheMs > 0) cache.set(key, value);
          return value;
        });
        flight = { attempts, result: result.finally(() => inFlight.delete(key)) };
        inFlight.set(key, flight);
      }
      try {
        return (await flight.result) as Value;
      } finally {
        meta.attempt = flight.attempts.count;
      }
    }

    return {
      async wiki(meta) {
        const wiki = await fetched('', meta, (driver, request) => driver.wiki(request));
        meta.commit = wiki.commit;
        return wiki;
      },
      ask: (question, meta) =>
        fetched(question, meta, async (driver, request) => {
          const answer = await driver.ask(request, question);
          if (answer.trim()) return answer;
          throw new Failure(
            'NO_CONTENT',
            `${driver.name} gave an empty answer. Reword the question.`,
          );
        }),
    };
  }

  function close() {
    for (const { attempts } of inFlight.values()) attempts.controller.abort();
  }

  return { open, close };
}
