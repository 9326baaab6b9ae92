/** Every error code, with the HTTP status that REST sends for it. */
export const ERROR_STATUS = {
  VALIDATION: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  CONFLICT: 409,
  PURGED: 410,
  TOO_LARGE: 413,
  SECRET_DETECTED: 422,
  RATE_LIMITED: 429,
  CORRUPT: 500,
  UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** The one error that callers see. The message says what to do next; `details` is for programs. */
export class WikiError extends Error {
  override readonly name = 'WikiError';
  readonly code: ErrorCode;
  readonly details: Record<string, unknown>;

  constructor(
    code: ErrorCode,
    message: string,
    details: Record<string, unknown> = {},
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
}

/** What is not already coded came from the disk, the database or the network beneath the wiki. */
export function asWikiError(error: unknown): WikiError {
  if (error instanceof WikiError) return error;
  const reason = error instanceof Error ? error.message : String(error);
  return new WikiError('UNAVAILABLE', reason, {}, { cause: error });
}
