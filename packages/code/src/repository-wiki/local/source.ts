import { LRUCache } from 'lru-cache';
import { headCommit } from '../../git/index.ts';
import type { Meta } from '../api.ts';
import type { AnchoredNote } from '../options.ts';
import { Failure, type WikiSource } from '../wiki.ts';
import { answerLocally } from './answer.ts';
import { fileIndex } from './file-index.ts';
import { type Commit, recentCommits } from './history.ts';
import type { IndexedFile } from './indexed-file.ts';
import { localWiki, type Snapshot, unreadFiles } from './local-wiki.ts';
import { type Repository, relateFiles } from './repository.ts';

const CHECKOUTS_IN_MEMORY = 4;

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

export function localSources(cacheDir: string) {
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
      ask: async (question, meta) => answerLocally(await snapshot(meta), question),
    };
  };
}
