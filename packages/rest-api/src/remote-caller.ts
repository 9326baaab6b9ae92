import {
  type Actor,
  type Caller,
  type InputOf,
  type Operation,
  type OutputOf,
  parseInput,
} from '@wiki/core/api';
import { type Input, type OperationName, restClient } from './client.ts';
import { DOOR_HEADER, ROLE_HEADER } from './route.ts';

/** A deployed service in place of a local store. The token bounds what the actor may do. */
export function remoteCaller(url: string, token: string | undefined, actor: Actor): Caller {
  const client = restClient({
    url,
    headers: {
      [DOOR_HEADER]: actor.via,
      [ROLE_HEADER]: actor.role,
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
  return {
    actor,
    async call<O extends Operation>(operation: O, given: InputOf<O>) {
      const input = parseInput(operation.input, given);
      // On writes `author` is the writer, which the service cannot know without a token.
      if (operation.role !== 'reader' && 'author' in operation.input.shape)
        input.author ??= actor.name;
      return (await client.call(
        operation.name as OperationName,
        input as Input<OperationName>,
      )) as OutputOf<O>;
    },
    as: (other) => remoteCaller(url, token, { ...actor, ...other }),
    close: async () => {},
  };
}
