import {
  asWikiError,
  type Caller,
  hasRole,
  type InputOf,
  type Operation,
  type OutputOf,
  operations,
  parseInput,
  WikiError,
} from '@wiki/core/api';
import { anchorOperations } from '../api.ts';
import { type Desk, treesOf } from '../desk.ts';
import { UNRECORDED } from '../notices.ts';
import { reports } from '../reports/index.ts';
import { completeNotices, holds, type Part, pagesIn } from './answers.ts';
import { recordAnchors, rootAnchors, vetAnchors, type Writer } from './saving.ts';
import { worktreeHolding } from './worktree.ts';

/** What the repository registry knows, as a client asks it. */
export interface ClientOptions {
  cacheDir: string;
  repositoryOfPage(path: string): string | undefined;
  /** The repository that is named, else the caller's own. Refuses to guess. */
  repository(caller: Caller, named: string | undefined): Promise<string>;
  /** The caller's own checkout if it is of that repository, else another on this machine. */
  checkout(caller: Caller, repo: string): Promise<string | undefined>;
}

/** The writes in a call: itself, the steps of a batch, or the decisions of a plan. */
const draftsIn = (input: Part): Part[] =>
  [input, input.operations, input.decisions].flat().filter((draft): draft is Part => !!draft);

/** An exact replacement can change an item of the list without naming the field. */
const mayTouchAnchors = ({ anchors, content, fields, edits }: Part): boolean =>
  Boolean(anchors || edits) || `${Object.keys(fields ?? {})} ${content}`.includes('anchors');

/** The first file that a call names, to be told about or as an anchor. */
function fileNamedIn(input: Part): string {
  const named = draftsIn(input).flatMap(({ files, anchors, fields }) => [
    files,
    anchors,
    Object(fields).anchors,
  ]);
  return named.flat().find((item) => typeof item === 'string') ?? '';
}

/**
 * The wiki for someone with a checkout of their own, which the store may not have: it may be
 * another worktree, or on another machine. Code is read here; notes and fingerprints stay there.
 */
export function withOwnCheckout(wiki: Caller, options: ClientOptions): Caller {
  const deskFor = (caller: Caller): Desk => ({
    cacheDir: options.cacheDir,
    directory: caller.actor.directory,
    repository: (named) => options.repository(caller, named),
    checkout: (repo) => options.checkout(caller, repo),
    list: (query) => caller.call(anchorOperations.listAnchors, query),
    listTexts: (query) => caller.call(anchorOperations.listAnchorTexts, query),
    content: async ({ path, rev }) =>
      (await caller.call(operations.getPage, { path, rev })).content,
    update: (repo, input) => write(operations.updatePage, input, repo),
  });

  function writerFor(named: unknown): Writer {
    const desk = deskFor(wiki);
    const resolve = (name: unknown) =>
      desk
        .repository(typeof name === 'string' ? name : undefined)
        .catch((error) => (error instanceof WikiError ? null : Promise.reject(error)));
    // A personal record may still be about the code at hand.
    const own = async () => (await resolve(named)) ?? resolve(undefined);
    return {
      wiki,
      desk,
      trees: treesOf(desk),
      repositoryFor: async (path) => (path && options.repositoryOfPage(path)) || own(),
    };
  }

  async function write<O extends Operation>(operation: O, given: InputOf<O>, repo?: string) {
    const input: Part = parseInput(operation.input, given);
    const writer = writerFor(repo ?? input.repo);
    const drafts = draftsIn(input).filter(mayTouchAnchors);
    let sent = given;
    for (const draft of drafts) {
      if (await rootAnchors(writer, draft)) sent = input as InputOf<O>;
      await vetAnchors(writer, draft);
    }

    const answer = await wiki.call(operation, sent);
    const pages = pagesIn(answer).filter(
      ({ changed, outcome }) =>
        changed !== false && outcome !== 'unchanged' && outcome !== 'left_out',
    );
    const asked = pages.some((page) => holds(page.warnings ?? page.messages, UNRECORDED));
    // A batch and a plan give no warnings for their parts.
    const silent = drafts.length > 0 && draftsIn(input).length > 1;
    if (!asked && !silent) return answer;
    try {
      await recordAnchors(writer, pages);
    } catch (error) {
      // The page is saved, so the write must not seem to have failed.
      const warning = `The anchors could not be fingerprinted: ${asWikiError(error).message}`;
      for (const page of pages) if (holds(page.warnings, UNRECORDED)) page.warnings.push(warning);
    }
    return answer;
  }

  async function call<O extends Operation>(operation: O, input: InputOf<O>): Promise<OutputOf<O>> {
    if (!hasRole(wiki.actor.role, operation.role)) return wiki.call(operation, input);
    const { directory } = wiki.actor;
    const worktree = directory && worktreeHolding(fileNamedIn(Object(input)), directory);
    if (worktree)
      return withOwnCheckout(wiki.as({ directory: worktree }), options).call(operation, input);
    const report = reports.find((known) => known.operation.name === operation.name);
    if (report)
      return report.run(deskFor(wiki), parseInput(operation.input, input)) as Promise<OutputOf<O>>;
    if (operation.role !== 'reader') return write(operation, input);
    const answer = await wiki.call(operation, input);
    // As a reader, because reading a page must not register the folder where that is done.
    await completeNotices(answer, () => deskFor(wiki.as({ role: 'reader' })));
    return answer;
  }

  return {
    actor: wiki.actor,
    call,
    as: (actor) => withOwnCheckout(wiki.as(actor), options),
    close: () => wiki.close(),
  };
}
