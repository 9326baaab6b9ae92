import './diff.css';
import type { DiffLine, Ref } from '@wiki/core/api';
import { UnfoldVertical } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { useOperation } from '../api/queries.ts';
import { count } from '../components/format.ts';
import { Highlighted } from '../components/highlighted.tsx';
import { inGroupsOf, useGradual } from '../components/use-gradual.ts';
import { useMediaQuery } from '../components/use-media-query.ts';
import { markChanges, type Span } from './changed-spans.ts';
import { type Gap, layOut, type Pair } from './diff-rows.ts';

const BLOCK_ROWS = 50;

interface DiffViewProps {
  /** From the `diff` operation with `format: 'lines'`. */
  hunks: DiffLine[][];
  /** The newer revision, from which unchanged lines are read on request. A patch has none. */
  to?: Ref;
  /** It stands in a column of text, where two sides do not fit. */
  narrow?: boolean;
}

export function DiffView({ hunks, to, narrow }: DiffViewProps) {
  const rows = useMemo(() => layOut(hunks), [hunks]);
  const hasTwoSides = hunks.some((hunk) => hunk.some((line) => line.old_line !== null));
  const split = useMediaQuery('(min-width: 48rem)') && hasTwoSides && !narrow;
  return (
    <div className={split ? 'diff split' : 'diff'}>
      <Rows rows={rows} split={split} to={to} />
    </div>
  );
}

interface RowsProps {
  rows: (Pair | Gap)[];
  split: boolean;
  to: Ref | undefined;
}

function Rows({ rows, ...view }: RowsProps) {
  const blocks = useMemo(() => inGroupsOf(BLOCK_ROWS, rows), [rows]);
  return useGradual(blocks).map((block, index) => <Block key={index} rows={block} {...view} />);
}

const Block = memo(function Block({ rows, split, to }: RowsProps) {
  return (
    <div className={rows.length === BLOCK_ROWS ? 'line-block' : undefined}>
      {rows.map((row) => {
        if (!('count' in row)) {
          const key = `${row.before?.old_line} ${row.after?.new_line}`;
          return <Row key={key} {...row} split={split} />;
        }
        if (to) return <Unchanged key={row.newLine} gap={row} split={split} to={to} />;
        return row.count && row.newLine > 1 && <div key={row.newLine} className="diff-break" />;
      })}
    </div>
  );
});

function Row({ before, after, split }: Pair & { split: boolean }) {
  const changed = before !== after;
  const marks = changed && before && after ? markChanges(before.text, after.text) : undefined;
  return (
    <div className="diff-row">
      {(split || (changed && before)) && (
        <Side line={before} number={before?.old_line} spans={marks?.before} />
      )}
      {(split || after) && <Side line={after} number={after?.new_line} spans={marks?.after} />}
    </div>
  );
}

function Side({
  line,
  number,
  spans = [],
}: {
  line?: DiffLine;
  number?: number | null;
  spans?: Span[];
}) {
  const type = line?.type ?? 'blank';
  const Text = type === 'added' ? 'ins' : type === 'removed' ? 'del' : 'span';
  // A carriage return is invisible, so it is named where it is what changed.
  const returnChanged = line?.text.endsWith('\r') && spans.at(-1)?.[1] === line.text.length;
  return (
    <>
      <span className={`line-number ${type}`} data-line={number} />
      <Text className={`line-text ${type}`}>
        {line && (
          <Highlighted text={line.text.replace(/\r$/, returnChanged ? '␍' : '')} spans={spans} />
        )}
        {line?.no_newline && type !== 'context' && <small>no line end</small>}
      </Text>
    </>
  );
}

function Unchanged({ gap, split, to }: { gap: Gap; split: boolean; to: Ref }) {
  const [open, setOpen] = useState(false);
  const { data, error, refetch } = useOperation(
    'getPage',
    { path: to.path, rev: to.rev },
    { enabled: open },
  );
  const content = open ? data?.content : undefined;
  const rows = useMemo(
    () =>
      content
        ?.replace(/\n$/, '')
        .split('\n')
        .slice(gap.newLine - 1)
        .slice(0, gap.count)
        .map((text, index): Pair => {
          const line: DiffLine = {
            type: 'context',
            text,
            old_line: gap.oldLine + index,
            new_line: gap.newLine + index,
          };
          return { before: line, after: line };
        }),
    [content, gap],
  );
  if (rows) return <Rows rows={rows} split={split} to={to} />;
  const label =
    gap.count === undefined
      ? 'Show the rest of the page'
      : `Show ${count(gap.count, 'unchanged line')}`;
  return (
    <button type="button" className="diff-gap" onClick={() => (open ? refetch() : setOpen(true))}>
      <UnfoldVertical /> {error?.message ?? label}
    </button>
  );
}

export function DiffStat({ added, removed }: { added: number; removed: number }) {
  return (
    <span className="diff-stat" title={`${count(added, 'line')} added, ${removed} removed`}>
      <span>+{added.toLocaleString('en')}</span> <span>−{removed.toLocaleString('en')}</span>
    </span>
  );
}
