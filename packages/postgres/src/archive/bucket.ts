import { unescape as unescapeUrl } from 'node:querystring';
import { asWikiError, WikiError } from '@wiki/core/api';
import { sha256Of } from '@wiki/core/extend';
import { AwsClient } from 'aws4fetch';
import pMap from 'p-map';
import type { Place } from './place.ts';

const PARALLEL_REQUESTS = 16;
/** For a request with its retries. Uploads run under the write lock, so none may hang. */
const REQUEST_MS = 60_000;

const ADVICE: Record<string, string> = {
  NoSuchBucket: 'Create the bucket',
  InvalidAccessKeyId: 'Check AWS_ACCESS_KEY_ID',
  SignatureDoesNotMatch: 'Check AWS_SECRET_ACCESS_KEY and the region',
  AccessDenied: 'The key needs to get, put, delete and list objects there',
  RequestTimeTooSkewed: "Set this machine's clock",
  PermanentRedirect: "Set AWS_REGION to the bucket's region",
  AuthorizationHeaderMalformed: "Set AWS_REGION to the bucket's region",
};

const invalid = (problem: string) =>
  new WikiError(
    'VALIDATION',
    `WIKI_REVISIONS_URL ${problem}. It must be like s3://bucket/prefix?endpoint=https://host&region=name, where all after the bucket is optional.`,
  );

const encodePath = (path: string) => path.split('/').map(encodeURIComponent).join('/');

function parseBucketUrl(given: string, env: NodeJS.ProcessEnv) {
  const url = URL.parse(given);
  if (!url?.host || url.port || url.hash) throw invalid('names no bucket');
  if (url.username || url.password) {
    throw invalid('holds credentials, which belong in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY');
  }
  if ([...url.searchParams.keys()].some((name) => name !== 'endpoint' && name !== 'region')) {
    throw invalid('has an unknown option');
  }
  const region =
    url.searchParams.get('region') || env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
  const endpoint =
    url.searchParams.get('endpoint') || env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL;
  const service = URL.parse(endpoint || `https://s3.${region}.amazonaws.com`);
  if (!service || !/^https?:$/.test(service.protocol) || service.username || service.password) {
    throw invalid('has an endpoint that is not a plain http or https URL');
  }
  const segments = url.pathname.split('/').filter(Boolean);
  return {
    region,
    bucketUrl: `${service.origin}${service.pathname.replace(/\/$/, '')}/${url.host}`,
    prefix: segments.map((segment) => `${unescapeUrl(segment)}/`).join(''),
  };
}

/** Revision files as objects of an S3-compatible bucket, addressed in path style. */
export function bucketAt(url: string, env: NodeJS.ProcessEnv): Place {
  const { region, bucketUrl, prefix } = parseBucketUrl(url, env);
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId || !secretAccessKey) {
    throw new WikiError(
      'VALIDATION',
      'Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY for the bucket in WIKI_REVISIONS_URL.',
    );
  }
  const client = new AwsClient({
    accessKeyId,
    secretAccessKey,
    sessionToken: env.AWS_SESSION_TOKEN || undefined,
    service: 's3',
    region,
    retries: 4,
  });

  /** Undefined when there is no such object. */
  async function send(method: string, path: string, body?: string): Promise<Buffer | undefined> {
    const headers = {
      // The server checks the body against the hash.
      'x-amz-content-sha256': sha256Of(body ?? ''),
      ...(body !== undefined && { 'content-type': 'text/markdown; charset=utf-8' }),
    };
    const signal = AbortSignal.timeout(REQUEST_MS);
    const { status, bytes } = await client
      .fetch(bucketUrl + path, { method, body, headers, signal, redirect: 'manual' })
      .then(async (response) => ({
        status: response.status,
        bytes: Buffer.from(await response.arrayBuffer()),
      }))
      .catch((error: Error) => {
        throw new WikiError(
          'UNAVAILABLE',
          `The bucket of revision files cannot be reached (${asWikiError(error.cause ?? error).message}). Check its server, and try again.`,
          {},
          { cause: error },
        );
      });
    if (status < 300) return bytes;
    const code = /<Code>(\w+)<\/Code>/.exec(bytes.toString())?.[1] ?? `HTTP ${status}`;
    if (code === 'NoSuchKey' && method !== 'PUT') return undefined;
    throw new WikiError(
      'UNAVAILABLE',
      `The bucket of revision files refused a ${method} (${code}). ${ADVICE[code] ?? 'Check its server, and try again'}.`,
    );
  }

  const objectAt = (location: string) => `/${encodePath(prefix + location)}`;

  return {
    name: url,
    archive: {
      async put(files) {
        // Even after a failure, every upload that has started must end before the lock is given up.
        const failures: unknown[] = [];
        await pMap(
          files,
          async ({ location, content }) => {
            if (failures.length > 0) return;
            await send('PUT', objectAt(location), content).catch((error) => failures.push(error));
          },
          { concurrency: PARALLEL_REQUESTS },
        );
        if (failures.length > 0) throw failures[0];
      },
      get: (location) => send('GET', objectAt(location)),
      remove: async (location) => void (await send('DELETE', objectAt(location))),
    },
    async isEmpty() {
      const query = `?list-type=2&max-keys=2&prefix=${encodeURIComponent(prefix)}`;
      const listing = String(await send('GET', query));
      // A console that "creates a folder" leaves an empty object whose name ends in a slash.
      return !/[^/]<\/Key>/.test(listing);
    },
  };
}
