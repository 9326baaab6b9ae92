import { LIMITS } from '@wiki/core/api';
import { times } from '../corpus/random.ts';
import { REPO } from '../product/store.ts';
import { FLAT, LARGE, timed } from './case.ts';
import { type Fixture, shared } from './fixture.ts';

const PAGES_PER_RECORD = 20;
const KINDS = [
  ['task', 'pending'],
  ['task', 'in_progress'],
  ['task', 'completed'],
  ['task', 'completed'],
  ['decision', 'active'],
  ['knowledge', 'active'],
  ['concept', 'active'],
  ['handoff', 'resolved'],
] as const;

const FIXED_RECORDS = 500;

async function withRecords(f: Fixture, repo: string, count: number) {
  const pages = times(count, (index) => {
    const [type, status] = KINDS[index % KINDS.length] ?? KINDS[0];
    return {
      path: `repos/${repo}/${type}s/${f.name()}`,
      content: `---\ntype: ${type}\nstatus: ${status}\n---\n# ${f.keywords()}\n\n${f.line()}`,
    };
  });
  while (pages.length > 0)
    await f.call('importPages', { pages: pages.splice(0, LIMITS.batchItems) });
  return { repo };
}

/** The repository, with records in proportion to the corpus so that they too grow with it. */
export const remembered = shared((f) =>
  withRecords(f, REPO, KINDS.length + f.size / PAGES_PER_RECORD),
);

/** Another, which stays the same while the wiki around it grows. */
const steady = shared((f) => withRecords(f, 'steady', FIXED_RECORDS));

const inRepository =
  <Input>(input: (f: Fixture) => Input) =>
  async (f: Fixture) => ({ ...(await remembered(f)), ...input(f) });

export const decision = (f: Fixture) => ({
  title: f.keywords(),
  decision: f.line(),
  rationale: f.line(),
});

async function added(f: Fixture, type: 'task' | 'concept', propose = false) {
  const input = { ...(await remembered(f)), type, title: f.keywords(), content: f.line(), propose };
  return (await f.call('addRecord', input)).path;
}

const checkout = (f: Fixture) => {
  const name = f.name();
  return { name, identity: `example.com/team/${name}`, clone: name };
};

export const memoryCases = [
  timed('getContext', '', remembered, FLAT),
  timed('getContext', `${FIXED_RECORDS} records`, steady, FLAT),
  timed('getToday', '', remembered, FLAT),
  timed(
    'listRecords',
    '20',
    inRepository(() => ({ type: 'task' as const, limit: 20 })),
    FLAT,
  ),
  timed('listReviews', '', remembered, FLAT),
  timed('logDecision', '', inRepository(decision), FLAT),
  timed(
    'confirmPlan',
    '5 tasks',
    inRepository((f) => ({ title: f.keywords(), tasks: times(5, () => f.keywords()) })),
  ),
  timed(
    'addRecord',
    '',
    inRepository((f) => ({ type: 'knowledge' as const, title: f.keywords(), content: f.line() })),
  ),
  timed('setStatus', '', async (f) => ({ path: await added(f, 'task'), status: 'completed' })),
  timed(
    'setHandoff',
    '',
    inRepository((f) => ({ summary: f.line() })),
  ),
  timed(
    'leaveHandoff',
    '',
    inRepository((f) => ({
      conversation: f.name(),
      since: new Date().toJSON(),
      summary: f.line() + f.line(),
    })),
  ),
  timed('submitReview', '', async (f) => ({ path: await added(f, 'concept'), rating: 3 })),
  timed('getProposal', '', async (f) => ({ path: await added(f, 'task', true) })),
  timed('listProposals', '', remembered),
  timed('decideProposal', 'accept', async (f) => ({
    path: await added(f, 'task', true),
    decision: 'accept' as const,
    rev: 1,
  })),
  timed(
    'adoptDecisions',
    '20',
    async (f) => {
      const from = f.path();
      const pages = times(20, (index) => ({
        path: `${from}/${index + 1}-${f.name()}`,
        content: `# ${f.keywords()}\n\nStatus: accepted\n\n## Decision\n\n${f.line()}`,
      }));
      await f.call('importPages', { pages });
      return { ...(await remembered(f)), from };
    },
    LARGE,
  ),
  timed('runUpkeep', '', remembered, { size: 'whole store' }),
  timed('findRepository', '', checkout),
  timed('listRepositories', '', () => ({})),
  timed('registerRepository', '', checkout),
  timed('removeRepository', '', async (f) => ({
    name: (await f.call('registerRepository', checkout(f))).name,
  })),
];
