import { keyOf, nameOf } from '@wiki/core/api';
import type { ExcerptedRecord } from '@wiki/memory/api';
import { Signpost } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { LoadMore } from '../components/load-more.tsx';
import { Empty, Loaded } from '../components/states.tsx';
import { useParameters } from '../shell/location.ts';
import { Heading } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { Excerpt } from './excerpt.tsx';
import { fieldOf, Remarks } from './record.tsx';
import { StatusTabs } from './status-tabs.tsx';
import { useWholeList } from './use-whole-list.ts';

/** An adopted record keeps the day that it was decided, which is a day in no time zone. */
function decidedAt(decision: ExcerptedRecord): Date {
  const written = new Date(`${fieldOf(decision, 'date')?.slice(0, 10)}T00:00`);
  return Number.isNaN(written.getTime()) ? new Date(decision.created_at) : written;
}

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

function byDay(decisions: ExcerptedRecord[]): [string, ExcerptedRecord[]][] {
  const dated = decisions.map((decision) => ({ decision, date: decidedAt(decision) }));
  dated.sort((a, b) => +b.date - +a.date || b.decision.path.localeCompare(a.decision.path));
  const days = new Map<string, ExcerptedRecord[]>();
  for (const { decision, date } of dated) {
    const day = DAY.format(date);
    days.get(day)?.push(decision) ?? days.set(day, [decision]);
  }
  return [...days];
}

export function Timeline({ repo }: { repo: string }) {
  const { status = '' } = useParameters();
  const { query, items } = useWholeList('listRecords', { repo, type: 'decision', limit: 200 });
  const days = useMemo(
    () => byDay(items.filter((decision) => !status || decision.status === status)),
    [items, status],
  );
  const titles = useMemo(() => new Map(items.map((one) => [keyOf(one.path), one.title])), [items]);
  return (
    <>
      <div className="memory-head">
        <Heading title="Decisions">What was agreed and why, newest first.</Heading>
        <StatusTabs statuses={['', 'active', 'superseded']} current={status} />
      </div>
      <Loaded query={query}>
        {() =>
          days.length === 0 ? (
            <Empty icon={Signpost} title={status ? `No ${status} decisions` : 'No decisions yet'}>
              <p>
                An agent records one with <code>log_decision</code>.
              </p>
            </Empty>
          ) : (
            days.map(([day, decisions]) => (
              <section key={day} className="timeline-day">
                <h2>{day}</h2>
                <ol className="timeline">
                  {decisions.map((decision) => (
                    <Decision key={decision.path} decision={decision} titles={titles} />
                  ))}
                </ol>
              </section>
            ))
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </>
  );
}

const RELATIONS = { superseded_by: 'Superseded by', supersedes: 'Replaces' };
const RELATION_IN_TEXT = / ?Supersede(?:s|d by) \[\[[^\]]*(?:\]\]\.?|$)/g;

function Decision({
  decision,
  titles,
}: {
  decision: ExcerptedRecord;
  titles: Map<string, string>;
}) {
  const { path, title, status, excerpt, problems, notices, created_by } = decision;
  return (
    <li className="record" data-status={status}>
      <div className="row">
        <Link className="item-title" href={urls.page(path)}>
          {title}
        </Link>
        {status === 'superseded' && <span className="badge">Superseded</span>}
      </div>
      <Excerpt text={excerpt.replace(RELATION_IN_TEXT, '')} />
      <Remarks
        problems={problems}
        notices={notices?.filter((notice) => !/^superseded/i.test(notice))}
      />
      <small className="muted">
        {created_by}
        {Object.entries(RELATIONS).map(([field, relation]) => {
          const other = fieldOf(decision, field);
          return (
            other && (
              <span key={field}>
                {` · ${relation} `}
                <Link href={urls.page(other)}>{titles.get(keyOf(other)) ?? nameOf(other)}</Link>
              </span>
            )
          );
        })}
      </small>
    </li>
  );
}
