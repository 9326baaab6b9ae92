import { useQuery } from '@tanstack/react-query';
import { get, update } from 'idb-keyval';
import { useSession } from '../session/session.tsx';

/** Unsaved work. It lives in IndexedDB, since a page can be larger than localStorage allows. */
export interface Draft {
  path: string;
  text: string;
  comment: string;
  /** The revision that the text was made from, as it was stored. Absent for a new page. */
  base?: { rev: number; content: string };
}

export interface DraftSlot {
  /** What was left here before. */
  found: Draft | undefined;
  keep(draft: Draft): Promise<void>;
  clear(): Promise<void>;
}

/** Newest first. Each has an id of its own, which changes with every change. */
type Kept = (Draft & { id: number })[];

/** An editor replaces only the draft that it last read or wrote, so never another tab's typing. */
async function openSlot(key: string): Promise<DraftSlot> {
  // Where storage is blocked there is no draft, and `keep` reports that none can be kept.
  const [found] = (await get<Kept>(key).catch(() => undefined)) ?? [];
  let own = found?.id;
  const replaceOwn = (...drafts: Kept) =>
    update<Kept>(key, (kept = []) => [...drafts, ...kept.filter(({ id }) => id !== own)]).then(
      () => {
        own = drafts[0]?.id;
      },
    );
  return {
    found,
    keep: (draft) => replaceOwn({ ...draft, id: Math.random() }),
    clear: () => replaceOwn().catch(() => {}),
  };
}

/** The place for one draft. People who share a browser but not a token do not see each other's. */
export function useDraftSlot(name: string) {
  const { authenticated, name: owner } = useSession();
  const key = JSON.stringify(['draft', authenticated ? owner : null, name]);
  return useQuery({
    queryKey: ['draft', key],
    queryFn: () => openSlot(key),
    meta: { local: true },
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
