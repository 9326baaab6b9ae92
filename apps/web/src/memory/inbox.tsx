import { statusesOf } from '@wiki/memory/api';
import { Inbox as InboxIcon } from 'lucide-react';
import { useList } from '../api/queries.ts';
import { LoadMore } from '../components/load-more.tsx';
import { Empty, Loaded } from '../components/states.tsx';
import { useParameters } from '../shell/location.ts';
import { Heading } from '../shell/screen.tsx';
import { ProposalView } from './proposal.tsx';
import { RecordRow } from './record.tsx';
import { StatusTabs } from './status-tabs.tsx';

export function Inbox({ repo }: { repo: string }) {
  const { proposal } = useParameters();
  return proposal ? <ProposalView key={proposal} path={proposal} /> : <Proposals repo={repo} />;
}

function Proposals({ repo }: { repo: string }) {
  const asked = useParameters().status;
  const status = asked === 'accepted' || asked === 'rejected' ? asked : 'pending';
  const { query, items } = useList('listProposals', { repo, status });
  return (
    <>
      <div className="memory-head">
        <Heading title="Inbox">Agents propose, and nothing changes until a person accepts.</Heading>
        <StatusTabs statuses={statusesOf('proposal')} current={status} />
      </div>
      <Loaded query={query}>
        {() =>
          items.length > 0 ? (
            <ul className="rows">
              {items.map((record) => (
                <RecordRow key={record.path} record={record} />
              ))}
            </ul>
          ) : (
            <Empty
              icon={InboxIcon}
              title={status === 'pending' ? 'Nothing is waiting' : `Nothing has been ${status}`}
            />
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </>
  );
}
