import { systemCode } from '@wiki/core/extend';
import { Transient, unknownReply } from './driver.ts';

const REPLY_BYTES = 32 * 1024 * 1024;

/** `Retry-After` is seconds or a date. */
function retryAfterMs(header: string | null): number {
  if (!header) return 0;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Math.max(wait || 0, 0);
}

function connectionFailure(error: unknown): Transient {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;

  return new Transient(`the connection failed (${systemCode(cause) || 'no reason given'})`);
}

/**
 * A fetch that follows no redirect, so a question goes only where it was addressed. It throws
 * `Transient` where trying again may help, also while the body is read, whose size it bounds.
 */
export async function guardedFetch(
  service: string,
  url: string | URL,
  init?: RequestInit,
): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: 'manual' }).catch((error) => {
    throw connectionFailure(error);
  });
  const { status, headers, body } = response;
  if (status === 408 || status === 429 || status >= 500) {
    await body?.cancel();
    throw new Transient(`HTTP ${status}`, retryAfterMs(headers.get('retry-after')));
  }
  if (!body) return response;
  const reader = body.getReader();
  let bytes = 0;
  const bounded = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error) => {
        throw connectionFailure(error);
      });
      if (done) return controller.close();
      bytes += value.length;
      if (bytes <= REPLY_BYTES) return controller.enqueue(value);
      await reader.cancel();
      throw unknownReply(service, `more than ${REPLY_BYTES / 1024 / 1024} MiB`);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(bounded, { status, headers });
}
