import {
  type Caller,
  type InputOf,
  type Operation,
  type OutputOf,
  parseInput,
} from '@wiki/core/api';
import { repositoryWikiOperations as operations } from './api.ts';
import type { RepositoryWikiOptions } from './options.ts';
import type { RepositoryWikis } from './repository-wikis.ts';

/**
 * A deployed service cannot read the caller's checkout, and would take its remote for a public
 * repository. So calls about that checkout are answered here, and only the rest are passed on.
 */
export function withLocalCheckouts(
  service: Caller,
  options: RepositoryWikiOptions<Caller>,
): Caller {
  let loading: Promise<RepositoryWikis<Caller>> | undefined;

  async function route(caller: Caller, operation: Operation, given: unknown): Promise<unknown> {
    const { searchCodeWiki, readWikiContents } = operations;
    const question =
      operation === searchCodeWiki ? parseInput(searchCodeWiki.input, given) : undefined;
    const input =
      question ?? parseInput(readWikiContents.input, parseInput(operation.input, given));
    const where = await (await import('./target.ts')).whereIs(input.repo_url.trim(), {
      directory: caller.actor.directory,
      checkouts: await options.checkouts(caller),
    });
    const mayGoOut =
      options.settings.remoteSources && (where === 'public' || input.source !== undefined);
    if (where !== 'here')
      return caller.call(operation, mayGoOut ? input : { ...input, source: 'local' });

    loading ??= import('./repository-wikis.ts').then(({ repositoryWikis }) =>
      repositoryWikis(options),
    );
    const wikis = await loading;
    if (question) return wikis.search(caller, question);
    if (operation === readWikiContents) return wikis.contents(caller, input);
    return operation === operations.readWikiStructure
      ? wikis.structure(caller, input)
      : wikis.topics(caller, input);
  }

  const around = (caller: Caller): Caller => ({
    actor: caller.actor,
    call: <O extends Operation>(operation: O, input: InputOf<O>) =>
      Object.hasOwn(operations, operation.name)
        ? (route(caller, operation, input) as Promise<OutputOf<O>>)
        : caller.call(operation, input),
    as: (actor) => around(caller.as(actor)),
    async close() {
      (await loading)?.close();
      await caller.close();
    },
  });
  return around(service);
}
