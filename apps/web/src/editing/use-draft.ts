import { useEffect, useRef, useState } from 'react';
import type { Draft, DraftSlot } from './drafts.ts';
import { toEditorText } from './line-ends.ts';

type Storage = 'kept' | 'keeping' | 'failed';

/** The work in an editor. Each change is stored at once, and leaving waits for that. */
export function useDraft(slot: DraftSlot, fresh: Draft) {
  const [draft, setDraft] = useState(slot.found ?? fresh);
  const [storage, setStorage] = useState<Storage>('kept');
  const latest = useRef({ draft, writing: false, closed: false }).current;

  async function store() {
    latest.writing = true;
    setStorage('keeping');
    try {
      // Keys pressed during a write are stored together by the next.
      for (let stored: Draft | undefined; stored !== latest.draft && !latest.closed; ) {
        stored = latest.draft;
        await (isDirty(stored) ? slot.keep(stored) : slot.clear());
      }
      setStorage('kept');
    } catch {
      setStorage('failed');
    }
    latest.writing = false;
  }

  // Another tab may have taken this draft over, or put a newer one before it for a reload to find.
  useEffect(() => {
    const reclaim = () => isDirty(latest.draft) && !latest.writing && store();
    addEventListener('focus', reclaim);
    return () => removeEventListener('focus', reclaim);
  });

  useEffect(() => {
    if (storage === 'kept') return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [storage]);

  return {
    draft,
    storage,
    change(part: Partial<Draft>) {
      latest.draft = { ...latest.draft, ...part };
      setDraft(latest.draft);
      if (!latest.writing) void store();
    },
    /** After a save, or on throwing the work away. */
    close() {
      latest.closed = true;
      return slot.clear();
    },
  };
}

export const isDirty = ({ text, comment, base }: Draft): boolean =>
  comment !== '' || text !== toEditorText(base?.content ?? '');
