import './home.css';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.ts';
import { ChangeList } from '../changes/change-list.tsx';
import { count } from '../components/format.ts';
import { Loaded } from '../components/states.tsx';
import { Entries } from '../reading/folder.tsx';
import { Heading, Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { FirstSteps } from './first-steps.tsx';

export default function HomeScreen() {
  const root = useOperation('tree', { limit: 12 });
  const changes = useOperation('listChanges', { order: 'newest', limit: 10 });
  const isEmpty = root.data?.pages === 0;
  return (
    <Screen title="Home" width={isEmpty ? 'text' : 'wide'}>
      <Loaded query={root}>
        {({ pages, items }) =>
          isEmpty ? (
            <>
              <Heading title="Welcome to your wiki">
                It is empty for now. What you or an agent write will appear here at once.
              </Heading>
              <FirstSteps />
            </>
          ) : (
            <>
              <Heading title="Home">{count(pages, 'page')}, each with its whole history.</Heading>
              <div className="home">
                <section>
                  <h2 className="label">
                    Latest changes <Link href="/changes">All changes</Link>
                  </h2>
                  <Loaded query={changes}>{(feed) => <ChangeList changes={feed.items} />}</Loaded>
                </section>
                <section>
                  <h2 className="label">
                    Pages <Link href={urls.page('')}>All pages</Link>
                  </h2>
                  <Entries entries={items} />
                </section>
              </div>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
