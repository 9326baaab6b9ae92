import { CornerDownRight } from 'lucide-react';
import { useList } from '../api/queries.ts';
import { LoadMore } from '../components/load-more.tsx';
import { Entries, PageRow } from './folder.tsx';

export function Subpages({ path }: { path: string }) {
  const { query, items } = useList('tree', { path });
  if (items.length === 0) return null;
  return (
    <section className="related">
      <h2>Pages under this one</h2>
      <Entries entries={items} />
      <LoadMore query={query} />
    </section>
  );
}

export function Backlinks({ path }: { path: string }) {
  const { query, items } = useList('getLinks', { path, direction: 'in', limit: 50 });
  if (items.length === 0 && !query.hasNextPage) return null;
  return (
    <section className="related">
      <h2>Linked from</h2>
      <ul className="rows">
        {items.map((link) => (
          <PageRow
            key={link.path}
            icon={CornerDownRight}
            path={link.path}
            title={link.title ?? link.path}
            detail={link.path}
          />
        ))}
      </ul>
      <LoadMore query={query} />
    </section>
  );
}
