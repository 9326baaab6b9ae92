import { Fragment } from 'react';

/** Text with some ranges of it marked. The ranges are in order and do not overlap. */
export function Highlighted({ text, spans }: { text: string; spans: [number, number][] }) {
  return (
    <>
      {spans.map(([start, end], index) => (
        <Fragment key={start}>
          {text.slice(spans[index - 1]?.[1] ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(spans.at(-1)?.[1] ?? 0)}
    </>
  );
}
