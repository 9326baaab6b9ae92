import type { Fields } from '@wiki/core/api';
import type { Context, PageRow } from '@wiki/core/extend';

/** What the repository registry knows, handed in so that this package need not import it. */
export interface AnchorOptions {
  /** Holds only derived data. */
  cacheDir: string;
  /** The repository whose folder holds a page. */
  repositoryOfPage(path: string): string | undefined;
  /** For a page that proposes changes to others: the frontmatter that it would give them. */
  proposalIn?(page: PageRow): { accepted: boolean; drafts: Fields[] } | undefined;
  /** The one that a caller names, or its default. Refuses none, and one outside its scope. */
  repositoryNamed(context: Context, given: string | undefined): Promise<string>;
  /** A registered checkout on this machine that the caller may see. */
  checkoutOf(context: Context, repo: string): Promise<string | undefined>;
}

/** Callers at these doors read their own checkout, which may be another worktree or machine. */
export const bringsOwnCheckout = ({ actor }: Context): boolean =>
  actor.via === 'cli' || actor.via === 'mcp-stdio' || actor.via === 'hook';

export const checkoutHere = async (
  options: AnchorOptions,
  context: Context,
  repo: string | null,
): Promise<string | undefined> =>
  repo === null || bringsOwnCheckout(context) ? undefined : options.checkoutOf(context, repo);
