import './memory.css';
import { PERSONAL } from '@wiki/memory/api';
import { Link, useParams } from 'wouter';
import { Loaded, Loading } from '../components/states.tsx';
import { NoSuchScreen, Screen } from '../shell/screen.tsx';
import { Board } from './board.tsx';
import { Inbox } from './inbox.tsx';
import { RepositoryPicker, useRepository } from './repository-picker.tsx';
import { Reviews } from './reviews.tsx';
import { Timeline } from './timeline.tsx';
import { Today } from './today.tsx';
import { memoryUrl } from './urls.ts';

const VIEWS = [
  { name: '', label: 'Today', View: Today },
  { name: 'tasks', label: 'Tasks', View: Board },
  { name: 'decisions', label: 'Decisions', View: Timeline },
  { name: 'inbox', label: 'Inbox', View: Inbox },
  { name: 'reviews', label: 'Reviews', View: Reviews },
];

export default function MemoryScreen() {
  const { view = '' } = useParams();
  const { query, names, repo } = useRepository(PERSONAL);
  const current = VIEWS.find(({ name }) => name === view);
  if (!current) return <NoSuchScreen />;
  return (
    <Screen
      title={repo ? `${current.label} · ${repo}` : current.label}
      width="wide"
      actions={repo && <RepositoryPicker names={names} repo={repo} />}
    >
      {repo ? (
        <>
          <nav className="tabs memory-tabs" aria-label="Project memory">
            {VIEWS.map(({ name, label }) => (
              <Link
                key={name}
                href={memoryUrl(name, repo)}
                aria-current={name === view ? 'page' : undefined}
              >
                {label}
              </Link>
            ))}
          </nav>
          <current.View key={repo} repo={repo} />
        </>
      ) : (
        <Loaded query={query}>{() => <Loading />}</Loaded>
      )}
    </Screen>
  );
}
