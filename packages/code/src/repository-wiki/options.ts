import type { Context } from '@wiki/core/extend';
import type { RepositoryWikiSettings } from './settings.ts';

export interface Checkout {
  name: string;
  /** Absent for a registered repository that has no checkout on this machine. */
  directory?: string | undefined;
  /** Its recorded origin, which keeps questions about it here even when its checkout is gone. */
  origin?: string | undefined;
  /** Its other recorded remotes, which do the same. */
  remotes?: string[];
  /** Outside the caller's subtree: neither read, nor named, nor taken for a public repository. */
  hidden?: boolean;
}

export interface AnchoredNote {
  path: string;
  rev: number;
  title: string;
  anchors: string[];
  /** Why it may not hold for the code as it is. */
  notices?: string[];
}

/** Has a model answer from passages. Each statement names the places of those that it rests on. */
export type Answerer = (
  question: string,
  passages: { place: string; text: string }[],
) => Promise<
  { model: string; statements: { text: string; places: string[] }[] } | { problem: string }
>;

/** `Who` is whatever stands for the caller: a handler's context, or a client of a service. */
export interface RepositoryWikiOptions<Who = Context> {
  /** Holds only derived data, and can be deleted at any time. */
  cacheDir: string;
  settings: RepositoryWikiSettings;
  answer?: Answerer | undefined;
  /** The registered repositories. */
  checkouts(context: Who): Promise<Checkout[]>;
  /** Also asked about a local checkout that is not registered, named after its folder. */
  notes(context: Who, checkout: Checkout & { directory: string }): Promise<AnchoredNote[]>;
}
