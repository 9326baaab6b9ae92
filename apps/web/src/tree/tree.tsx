import './tree.css';
import { keyOf, lineageOf, parentOf } from '@wiki/core/api';
import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Link } from 'wouter';
import { usePagePath } from '../shell/location.ts';
import { urls } from '../shell/urls.ts';
import { useRows } from './rows.ts';
import { ROW_HEIGHT, reveal, useWindow } from './use-window.ts';

/** Only the rows on screen are in the document, so a folder's size does not matter. */
export function Tree() {
  const current = keyOf(usePagePath());
  const [open, setOpen] = useState(['']);
  const [focused, setFocused] = useState(current);
  const { rows, loaded, failed } = useRows(open);
  const indexes = useMemo(() => new Map(rows.map((row, index) => [row.key, index])), [rows]);
  const focusedIndex = indexes.get(focused) ?? 0;
  const currentIndex = indexes.get(current);
  const scroller = useRef<HTMLDivElement>(null);
  const { visible, onScroll } = useWindow(rows.length);
  // The tree's one tab stop has to exist wherever it is scrolled to.
  const shown = [...new Set([...visible, focusedIndex])].sort((a, b) => a - b);

  const revealed = useRef('');
  useEffect(() => {
    setOpen((keys) => [...new Set([...keys, ...lineageOf(parentOf(current))])]);
    setFocused(current);
    revealed.current = '';
  }, [current]);

  useEffect(() => {
    if (currentIndex === undefined || revealed.current === current) return;
    revealed.current = current;
    if (rows[currentIndex]?.entry.descendants) setOpen((keys) => [...new Set([...keys, current])]);
    if (scroller.current) reveal(scroller.current, currentIndex);
  }, [current, currentIndex, rows]);

  const steered = useRef(false);
  useLayoutEffect(() => {
    if (steered.current) scroller.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    steered.current = false;
  });

  const toggle = (key: string) =>
    setOpen(open.includes(key) ? open.filter((other) => other !== key) : [...open, key]);

  function onKeyDown(event: KeyboardEvent) {
    const row = rows[focusedIndex];
    if (!row || event.altKey || event.metaKey) return;
    const moveTo = (index: number | undefined) => {
      const target = rows[index ?? -1];
      steered.current = target !== undefined;
      if (target) setFocused(target.key);
    };
    const keys: Partial<Record<string, () => unknown>> = {
      ArrowDown: () => moveTo(focusedIndex + 1),
      ArrowUp: () => moveTo(focusedIndex - 1),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length - 1),
      ArrowRight: () =>
        row.open ? moveTo(focusedIndex + 1) : row.entry.descendants && toggle(row.key),
      ArrowLeft: () => (row.open ? toggle(row.key) : moveTo(indexes.get(parentOf(row.key)))),
    };
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  }

  return (
    <div className="tree" ref={scroller} onScroll={onScroll}>
      {rows.length === 0 ? (
        <p className="muted">
          {failed ? 'The pages could not be loaded' : loaded && 'No pages yet'}
        </p>
      ) : (
        <div
          role="tree"
          aria-label="Pages"
          style={{ height: rows.length * ROW_HEIGHT }}
          onKeyDown={onKeyDown}
        >
          {shown.map((index) => {
            const row = rows[index];
            if (!row) return null;
            const { path, name, title, descendants } = row.entry;
            return (
              <Link
                key={row.key}
                role="treeitem"
                href={urls.page(path)}
                title={title ?? name}
                tabIndex={index === focusedIndex ? 0 : -1}
                aria-level={row.level}
                aria-posinset={row.position}
                aria-setsize={row.siblings}
                aria-expanded={descendants > 0 ? row.open : undefined}
                aria-selected={row.key === current}
                style={{
                  top: index * ROW_HEIGHT,
                  height: ROW_HEIGHT,
                  paddingLeft: (row.level - 1) * 14 + 2,
                }}
                onFocus={() => setFocused(row.key)}
              >
                <span
                  className="tree-toggle"
                  aria-hidden
                  onClick={(event) => {
                    if (descendants === 0) return;
                    event.preventDefault();
                    event.stopPropagation();
                    toggle(row.key);
                  }}
                >
                  {descendants > 0 && <ChevronRight />}
                </span>
                <span className="truncate">{name}</span>
                {descendants > 0 && (
                  <span className="tree-count">{descendants.toLocaleString('en')}</span>
                )}
              </Link>
            );
          })}
        </div>
      )}
    </div>
  );
}
