import type { Input, OperationName } from '@wiki/rest-api/client';
import type { Door } from '../product/doors.ts';
import { elapsed, type Sampler } from '../timing.ts';
import type { Fixture } from './fixture.ts';

export interface Traits {
  /** A large input gets a tenth of the samples, and a pass over the whole store just one. */
  size?: 'large' | 'whole store';
  /** False when the operation's command has no way to say this input. */
  cli?: false;
  /** How many times longer it may take in a store ten times the size. Puts it in `growth`. */
  growth?: number;
}

export interface Case extends Traits {
  name: string;
  operation: OperationName;
  /** Gives a new input for every call, after any setting up. */
  input(fixture: Fixture): Promise<Record<string, unknown>>;
}

export const LARGE: Traits = { size: 'large' };
export const FLAT: Traits = { growth: 1.5 };

export const timed = <Name extends OperationName>(
  operation: Name,
  detail: string,
  input: (fixture: Fixture) => Input<Name> | Promise<Input<Name>>,
  traits: Traits = {},
): Case => ({
  ...traits,
  name: detail ? `${operation}, ${detail}` : operation,
  operation,
  input: async (fixture) => input(fixture),
});

export function samplerOf(test: Case, fixture: Fixture, door: Door): Sampler | undefined {
  const send = door(test.operation);
  if (!send) return undefined;
  return async () => {
    try {
      const input = await test.input(fixture);
      return await elapsed(() => send(input));
    } catch (cause) {
      throw new Error(`${test.name}: ${cause}`, { cause });
    }
  };
}
