import { STATUS_CODES } from 'node:http';
import { ERROR_STATUS, type WikiError } from '@wiki/core/api';

/** An error as RFC 9457 has it. */
export function problemResponse({ code, message, details }: WikiError): Response {
  const status = ERROR_STATUS[code];
  const headers: Record<string, string> = { 'Content-Type': 'application/problem+json' };
  if (code === 'UNAUTHORIZED') headers['WWW-Authenticate'] = 'Bearer realm="wiki"';
  if (details.retry_after) headers['Retry-After'] = String(details.retry_after);
  const problem = {
    ...details,
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail: message,
  };
  return new Response(JSON.stringify(problem), { status, headers });
}
