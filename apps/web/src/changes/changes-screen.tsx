import { Activity } from 'lucide-react';
import { useList } from '../api/queries.ts';
import { AuthorFilter, SubtreeFilter } from '../components/filters.tsx';
import { LoadMore } from '../components/load-more.tsx';
import { Empty, Loaded } from '../components/states.tsx';
import { useSettled } from '../components/use-settled.ts';
import { useParameters } from '../shell/location.ts';
import { Heading, Screen } from '../shell/screen.tsx';
import { ChangeList } from './change-list.tsx';

export default function ChangesScreen() {
  const { author, prefix } = useSettled(useParameters(), 150);
  const { query, items } = useList(
    'listChanges',
    { order: 'newest', author, prefix },
    { keepPrevious: true },
  );
  return (
    <Screen title="Recent changes" width="wide">
      <div className="changes-head">
        <Heading title="Recent changes">
          Every write by a person or an agent, as it happens.
        </Heading>
        <AuthorFilter name="author" label="Author" />
        <SubtreeFilter />
      </div>
      <Loaded query={query}>
        {() =>
          items.length > 0 ? (
            <ChangeList changes={items} byDay />
          ) : (
            <Empty
              icon={Activity}
              title={
                author || prefix
                  ? 'No change matches these filters'
                  : 'Nothing has been written yet'
              }
            />
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Screen>
  );
}
