import { type UIEvent, useState } from 'react';

export const ROW_HEIGHT = 30;
const STEP = 10;

/** The indexes of the rows that a scrolling box may show: it is never taller than the screen. */
export function useWindow(rows: number) {
  const [top, setTop] = useState(0);
  const first = Math.max(0, top - STEP);
  const end = Math.min(
    rows,
    top + Math.ceil(Math.max(screen.height, innerHeight) / ROW_HEIGHT) + 2 * STEP,
  );
  return {
    visible: Array.from({ length: end - first }, (_, index) => first + index),
    onScroll: ({ currentTarget }: UIEvent) =>
      setTop(Math.floor(currentTarget.scrollTop / ROW_HEIGHT / STEP) * STEP),
  };
}

/** Puts a row in the middle of its box, unless it is already in view. */
export function reveal(box: HTMLElement, index: number): void {
  const offset = index * ROW_HEIGHT - box.scrollTop;
  if (offset < 0 || offset + ROW_HEIGHT > box.clientHeight) {
    box.scrollTop += offset - box.clientHeight / 2;
  }
}
