import { LRUCache } from 'lru-cache';
import { headCommit } from '../../git/index.ts';
import type { Meta } from '../api.ts';
import type { AnchoredNote, Answerer } from '../options.ts';
import { Failure, type WikiSource } from '../wiki.ts';
import { answerLocally } from './answer.ts';
import { fileIndex } from './file-index.ts';
import { type Commit, recentCommits } from './history.ts';
import type { IndexedFile } from './indexed-file.ts';
import { localWiki, type Snapshot, unreadFiles } from './local-wiki.ts';
import { type Repository, relateFiles } from './repository.ts';

const CHECKOUTS_IN_MEMORY = 4;
const ANSWER_MS = 600_000;
const PROBLEM_MS = 30_000;

/** Brings what is known of a checkout up to date, redoing only the parts whose inputs changed. */
function checkoutReader(cacheDir: string, root: string) {
  const refreshFiles = fileIndex(cacheDir, root);
  let history: { commit: string | undefined; commits: Commit[] } = {
    commit: undefined,
    commits: [],
  };
  let related: { files: IndexedFile[]; repository: Repository } | undefined;

  async function refreshHistory() {
    const commit = await headCommit(root);
    if (commit !== history.commit)
      history = { commit, commits: commit ? await recentCommits(root, commit) : [] };
    return history;
  }

  return async () => {
    const [{ files, unread }, { commit, commits }] = await Promise.all([
      refreshFiles(),
      refreshHistory(),
    ]);
    if (related?.files !== files || related.repository.commits !== commits) {
      related = { files, repository: relateFiles(files, commits) };
    }
    return { commit, unread, repository: related.repository };
  };
}

/** A model words each answer anew, and the offsets of a cut reply must fit the text that was cut. */
function remembering(answer: Answerer): Answerer {
  const answers = new LRUCache<string, Awaited<ReturnType<Answerer>>>({ max: 50, ttl: ANSWER_MS });
  return async (...asked) => {
    const key = JSON.stringify(asked);
    const known = answers.get(key);
    if (known) return known;
    const given = await answer(...asked);
    answers.set(key, given, 'problem' in given ? { ttl: PROBLEM_MS } : {});
    return given;
  };
}

export function localSources(cacheDir: string, answer?: Answerer) {
  const answerer = answer && remembering(answer);
  const readers = new LRUCache<string, ReturnType<typeof checkoutReader>>({
    max: CHECKOUTS_IN_MEMORY,
    memoMethod: (root) => checkoutReader(cacheDir, root),
  });

  return (name: string, root: string, notes: AnchoredNote[]): WikiSource => {
    async function snapshot(meta: Meta): Promise<Snapshot> {
      const state = await readers.memo(root)();
      meta.commit = state.commit;
      if (state.repository.files.length > 0) return { name, root, notes, ...state };
      throw new Failure(
        'NO_CONTENT',
        unreadFiles(state.unread) || `Git tracks no file in ${name}. Run \`git add\` on its files.`,
      );
    }
    return {
      wiki: async (meta) => localWiki(await snapshot(meta)),
      ask: async (question, meta) => answerLocally(await snapshot(meta), question, answerer),
    };
  };
}
