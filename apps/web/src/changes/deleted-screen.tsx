import './changes.css';
import { Trash2 } from 'lucide-react';
import { Link } from 'wouter';
import { useList } from '../api/queries.ts';
import { LoadMore } from '../components/load-more.tsx';
import { Time } from '../components/people.tsx';
import { Empty, Loaded } from '../components/states.tsx';
import { RestoreButton } from '../reading/page-actions.tsx';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';

export default function DeletedScreen() {
  const { query, items } = useList('listPages', { deleted: true });
  return (
    <Screen title="Deleted pages">
      <Heading title="Deleted pages">
        A deleted page keeps its history, and can be brought back.
      </Heading>
      <Loaded query={query}>
        {() =>
          items.length === 0 ? (
            <Empty icon={Trash2} title="No page is deleted" />
          ) : (
            <ul className="rows">
              {items.map((page) => (
                <li key={page.path} className="change">
                  <Trash2 className="muted" />
                  <div>
                    <Link className="item-title" href={urls.revision(page)}>
                      {page.title}
                    </Link>
                    <small className="muted">
                      {page.path} · deleted by {page.author} <Time of={page.time} />
                    </small>
                  </div>
                  <RestoreButton path={page.path} revision={page} currentRev={null} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Screen>
  );
}
