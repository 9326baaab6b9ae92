import { WikiError } from '@wiki/core/api';

/**
 * `refused`: the provider objects to this input. `malformed`: its answer cannot be used. `crashed`:
 * a status 500, which may be the input's doing or not.
 */
export type FailureKind = 'refused' | 'malformed' | 'crashed' | 'unavailable';

export class ProviderFailure extends WikiError {
  readonly kind: FailureKind;
  /** Fit for any reader of the wiki, unlike the message, which quotes the provider. */
  readonly reason: string;
  /** When the provider said to call again, or 0. */
  readonly retryAt: number;

  constructor(kind: FailureKind, reason: string, advice: string, retryAt = 0) {
    super('UNAVAILABLE', `${reason}. ${advice}`);
    this.kind = kind;
    this.reason = reason;
    this.retryAt = retryAt;
  }
}

export const isFailure = (error: unknown, ...kinds: FailureKind[]): error is ProviderFailure =>
  error instanceof ProviderFailure && kinds.includes(error.kind);
