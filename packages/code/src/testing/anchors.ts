import { type Caller, operations } from '@wiki/core/api';
import { composePage } from '@wiki/core/markdown';
import { temporaryWiki } from '@wiki/core/testing';
import { anchorOperations } from '../anchors/api.ts';
import { anchorsExtension, withOwnCheckout } from '../anchors/index.ts';
import { temporaryFolder, temporaryRepository } from './repository.ts';

export const NOTE = 'repos/shop/decisions/note';

/** The two places where code can be read: by the store, or by a client with its own checkout. */
export const READERS = ['store', 'client'] as const;

/** A wiki that knows one repository, `shop`, whose checkout starts with `files`. */
export async function anchoredWiki(
  reader: (typeof READERS)[number],
  files: Parameters<typeof temporaryRepository>[0],
) {
  const repository = temporaryRepository(files);
  const checkouts = new Map([['shop', repository.root]]);
  const common = {
    cacheDir: temporaryFolder(),
    repositoryOfPage: (path: string) => /^repos\/([^/]+)\//.exec(path)?.[1],
  };
  const extension = anchorsExtension({
    ...common,
    repositoryNamed: async (_, given) => given ?? 'shop',
    checkoutOf: async (_, repo) => (reader === 'store' ? checkouts.get(repo) : undefined),
  });
  const store = await temporaryWiki({ extensions: [extension] });
  const wiki: Caller =
    reader === 'store'
      ? store.as({ via: 'rest', repo: 'shop' })
      : withOwnCheckout(store.as({ via: 'cli', directory: repository.root }), {
          ...common,
          repository: async (_, named) => named ?? 'shop',
          checkout: async (_, repo) => checkouts.get(repo),
        });
  const verdicts = async (path = NOTE) =>
    (await wiki.call(anchorOperations.checkAnchors, { path })).items.flatMap(
      ({ anchors }) => anchors,
    );
  return {
    ...repository,
    store,
    wiki,
    checkouts,
    verdicts,
    states: async (path = NOTE) => (await verdicts(path)).map(({ state }) => state),
    note: (anchors: unknown, path = NOTE, fields = {}) =>
      wiki.call(operations.createPage, {
        path,
        content: composePage({ anchors, ...fields }, '# Round down\n\nAgreed with finance.\n'),
      }),
  };
}

export const CART = `export class Cart {
  total(prices: number[]) {
    return Math.floor(prices.reduce((sum, price) => sum + price, 0));
  }

  clear() {
    return [];
  }
}

export function tax(amount: number) {
  return amount * 0.2;
}
`;
