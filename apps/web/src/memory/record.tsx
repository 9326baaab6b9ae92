import type { ExcerptedRecord, MemoryRecord } from '@wiki/memory/api';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import { Time } from '../components/people.tsx';
import { Excerpt } from './excerpt.tsx';
import { placeToOpen } from './urls.ts';

export const statusLabel = (status: string): string =>
  status.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());

/** Frontmatter is whatever someone typed, so only a plain value is shown. */
export function fieldOf({ fields }: MemoryRecord, name: string): string | undefined {
  const value = fields[name];
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

const FACTS = { priority: 'Priority ', due: 'Due ', assignee: '@', branch: 'Branch ', area: '' };

export function Facts({ of: record }: { of: MemoryRecord }) {
  return Object.entries(FACTS).map(([name, prefix]) => {
    const value = fieldOf(record, name);
    return (
      value && (
        <span key={name} className="badge">
          {prefix + value}
        </span>
      )
    );
  });
}

/** What is wrong with a record, and what its reader should know. */
export function Remarks({ problems = [], notices = [] }: Partial<MemoryRecord>) {
  return (
    <>
      {problems.map((problem) => (
        <p key={problem} className="remark problem">
          <CircleAlert /> {problem}
        </p>
      ))}
      {notices
        .filter((notice) => !problems.some((problem) => notice.includes(problem)))
        .map((notice) => (
          <p key={notice} className="remark">
            <TriangleAlert /> {notice}
          </p>
        ))}
    </>
  );
}

export function RecordRow({ record, href }: { record: ExcerptedRecord; href?: string }) {
  return (
    <li className="record" data-type={record.type}>
      <Link className="item-title" href={href ?? placeToOpen(record)}>
        {record.title}
      </Link>
      <Excerpt text={record.excerpt} />
      {/* A proposal's notice is its status, which its list already says. */}
      <Remarks
        problems={record.problems}
        notices={record.type === 'proposal' ? [] : record.notices}
      />
      <small className="row muted">
        <Facts of={record} />
        <span>
          {record.author} · <Time of={record.time} />
        </span>
      </small>
    </li>
  );
}
