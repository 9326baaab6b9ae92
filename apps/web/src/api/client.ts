import { type ErrorCode, WikiError } from '@wiki/core/api';
import { restClient } from '@wiki/rest-api/client';

export type { Input, OperationName, Output } from '@wiki/rest-api/client';

// The header marks the door in the history, and no other origin can send it.
export const api = restClient({ url: '', headers: { 'X-Wiki-Client': 'web' } });

export const hasCode = (error: unknown, code: ErrorCode): error is WikiError =>
  error instanceof WikiError && error.code === code;
