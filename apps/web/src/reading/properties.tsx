import type { Fields } from '@wiki/core/api';
import { Link } from 'wouter';
import { urls } from '../shell/urls.ts';

/** Frontmatter. A tag leads to the other pages that have it. */
export function Properties({ fields }: { fields: Fields }) {
  const entries = Object.entries(fields).filter(([name]) => name !== 'title');
  if (entries.length === 0) return null;
  return (
    <dl className="properties">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {(Array.isArray(value) ? value : [value]).map((item, index) => (
              <Value key={index} name={name} value={item} listed={Array.isArray(value)} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Value({ name, value, listed }: { name: string; value: unknown; listed: boolean }) {
  if (value === null) return <span className="muted">—</span>;
  if (typeof value === 'object') return <code>{JSON.stringify(value)}</code>;
  const text = String(value);
  if (/^https?:\/\/\S+$/.test(text)) {
    return (
      <a href={text} rel="noopener noreferrer">
        {text}
      </a>
    );
  }
  if (name === 'tags') {
    return (
      <Link className="badge info" href={urls.search({ tags: text })}>
        {text}
      </Link>
    );
  }
  return <span className={listed || name === 'status' ? 'badge' : undefined}>{text}</span>;
}
