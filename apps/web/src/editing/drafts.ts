import { useQuery } from '@tanstack/react-query';
import { del, get, set } from 'idb-keyval';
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

/** The place for one draft. People who share a browser but not a token do not see each other's. */
export function useDraftSlot(name: string) {
  const { authenticated, name: owner } = useSession();
  const key = JSON.stringify(['draft', authenticated ? owner : null, name]);
  return useQuery({
    queryKey: ['draft', key],
    queryFn: async (): Promise<DraftSlot> => ({
      // Where storage is blocked there is no draft, and `keep` reports that none can be kept.
      found: await get<Draft>(key).catch(() => undefined),
      keep: (draft) => set(key, draft),
      clear: () => del(key).catch(() => {}),
    }),
    meta: { local: true },
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
