import { useState } from 'react';
import { Link } from 'wouter';
import { Field } from '../components/field.tsx';
import { useMediaQuery } from '../components/use-media-query.ts';
import { codeUrl, type Sections } from './local-wiki.ts';

/** Below each main section, which itself lists them all. */
const SHOWN = 12;

interface SectionListProps {
  repo: string;
  sections: Sections;
  current: string | undefined;
}

export function SectionList({ repo, sections, current }: SectionListProps) {
  const wide = useMediaQuery('(min-width: 76rem)');
  const [filter, setFilter] = useState('');
  const sought = filter.trim().toLowerCase();
  let place = 0;
  const shown = sought
    ? sections.filter(({ title }) => title.toLowerCase().includes(sought)).slice(0, 200)
    : sections.filter(({ title, level }) => {
        place = level === 1 ? 0 : place + 1;
        return place <= SHOWN || title === current;
      });
  return (
    // On a narrow screen it stands above the text, so it closes once something is chosen.
    <details key={wide ? '' : current} className="contents sections" open={wide}>
      <summary>Sections</summary>
      <Field label="Find a section" type="search" value={filter} onValue={setFilter} />
      <nav aria-label="Sections">
        {shown.map(({ title, level }) => (
          <Link
            key={title}
            href={codeUrl(repo, { section: title })}
            className="truncate"
            title={title}
            data-level={level - 1}
            aria-current={title === current ? 'page' : undefined}
          >
            {title}
          </Link>
        ))}
        {shown.length === 0 && <p className="muted">No title has that.</p>}
      </nav>
    </details>
  );
}
