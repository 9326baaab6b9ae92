import { folderOf, type RecordType, type Today as TodayData } from '@wiki/memory/api';
import { Sunrise } from 'lucide-react';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.ts';
import { Empty, Loaded } from '../components/states.tsx';
import { Heading } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { RecordRow, Remarks } from './record.tsx';
import { memoryUrl, placeToOpen } from './urls.ts';

type SectionName = Exclude<keyof TodayData, 'repo' | 'branch' | 'week' | 'forgotten'>;

/** `view` lists all of a section; without one, its folder does. */
type Section = { name: SectionName; title: string } & ({ view: string } | { type: RecordType });

const WORK: Section[] = [
  { name: 'handoffs', title: 'Where work was left', type: 'handoff' },
  { name: 'in_progress', title: 'In progress', view: 'tasks' },
  { name: 'next_tasks', title: 'Up next', view: 'tasks' },
  { name: 'decisions', title: 'Recent decisions', view: 'decisions' },
];
const ASIDE: Section[] = [
  { name: 'proposals', title: 'Waiting for a person', view: 'inbox' },
  { name: 'goals', title: 'Goals', type: 'goal' },
  { name: 'projects', title: 'Projects', type: 'project' },
  { name: 'reviews', title: 'Due for review', view: 'reviews' },
];

export function Today({ repo }: { repo: string }) {
  return (
    <Loaded query={useOperation('getToday', { repo })}>
      {(today) => (
        <>
          <Heading title="Today">What an agent is told when it starts work here.</Heading>
          <Overview today={today} />
        </>
      )}
    </Loaded>
  );
}

function Overview({ today }: { today: TodayData }) {
  const { repo, week, forgotten } = today;
  const filled = (sections: Section[]) =>
    sections
      .filter(({ name }) => today[name].items.length > 0)
      .map((section) => <Records key={section.name} section={section} today={today} />);
  const [work, aside] = [filled(WORK), filled(ASIDE)];
  const hasTasks = week.completed + week.open > 0;
  if (work.length + aside.length + forgotten.length === 0 && !hasTasks) {
    return (
      <Empty icon={Sunrise} title="Nothing is under way here">
        <p>
          Run <code>wiki setup</code>, then start an agent in a checkout. Its plans, decisions and
          handoffs gather here.
        </p>
        <Link className="button" href={memoryUrl('tasks', repo)}>
          Open the task board
        </Link>
      </Empty>
    );
  }
  return (
    <div className="today">
      <div>{work}</div>
      <div>
        {forgotten.length > 0 && <Forgotten items={forgotten} />}
        {hasTasks && <Week {...week} />}
        {aside}
      </div>
    </div>
  );
}

function Forgotten({ items }: { items: TodayData['forgotten'] }) {
  return (
    <section aria-label="Needs attention">
      <div className="label">
        <h2>Needs attention</h2>
      </div>
      <ul className="rows forgotten">
        {items.map(({ kind, message, record }) => (
          <li key={`${kind} ${record.path}`} className="record">
            <small className="muted">{message}</small>
            <Link className="item-title" href={placeToOpen(record)}>
              {record.title}
            </Link>
            <Remarks problems={record.problems} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Records({ section, today }: { section: Section; today: TodayData }) {
  const { repo } = today;
  const { items, more } = today[section.name];
  const all =
    'view' in section ? memoryUrl(section.view, repo) : urls.page(folderOf(repo, section.type));
  return (
    <section aria-label={section.title}>
      <div className="label">
        <h2>{section.title}</h2>
        <Link href={all}>{more ? 'More' : 'All'}</Link>
      </div>
      <ul className="rows">
        {items.map((record) =>
          section.name === 'reviews' ? (
            // A card's text is its answer, which must not be given away.
            <RecordRow key={record.path} record={{ ...record, excerpt: '' }} href={all} />
          ) : (
            <RecordRow key={record.path} record={record} />
          ),
        )}
      </ul>
    </section>
  );
}

function Week({ completed, open, capped }: TodayData['week']) {
  return (
    <section aria-label="Last 7 days">
      <div className="label">
        <h2>Last 7 days</h2>
      </div>
      <div className="card week">
        <p>
          {capped && 'At least '}
          <strong>{completed}</strong> completed, <strong>{open}</strong> open
        </p>
        <progress aria-label="Tasks completed" value={completed} max={completed + open} />
      </div>
    </section>
  );
}
