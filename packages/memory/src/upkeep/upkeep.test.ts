import { expect, test, vi } from 'vitest';
import { trackActivity } from '../activity/activity.ts';
import { memoryExtension } from '../extension.ts';
import { choice, DAY, memory, shop, stoppedClock } from '../testing/index.ts';
import { keepUp } from './upkeep.ts';

const titles = ({ proposals }) => proposals.map(({ title }) => title);

async function accepted(person, { path }) {
  const { also } = await person.call(memory.decideProposal, { path, decision: 'accept' });
  return (await person.getPage(also[0])).content;
}

test('a digest lists the last 7 days, once', async () => {
  const pass = stoppedClock();
  const { agent, person } = await shop(
    memoryExtension({ prose: async ({ sources }) => `On ${sources.length} record.` }),
  );
  await agent.call(memory.logDecision, choice('Older'));
  pass(8 * DAY);
  await agent.call(memory.logDecision, choice('Newer'));
  const run = await person.call(memory.runUpkeep, {});
  expect(titles(run)).toEqual(['Digest of the week to 2026-03-12']);
  expect(await accepted(person, run.proposals[0])).toMatch(
    /On 1 record\.\n\n## Decisions\n\n- Newer: \[\[repos\/shop\/decisions\/newer\]\]\n\n## Agents' calls\n\n- logDecision: 1\n$/,
  );
  expect(titles(await person.call(memory.runUpkeep, {}))).toEqual([]);
  pass(8 * DAY);
  expect(titles(await person.call(memory.runUpkeep, {}))).toEqual([]);
});

test('five related records of the last 30 days are consolidated, and four are not', async () => {
  const pass = stoppedClock();
  const { person } = await shop();
  const add = (title, tags) =>
    person.call(memory.addRecord, {
      type: 'knowledge',
      title,
      content: 'A fact.',
      fields: { tags },
    });
  const later = async () => {
    pass(8 * DAY);
    return person.call(memory.runUpkeep, {});
  };
  await add('Cache of last year');
  pass(31 * DAY);
  for (const title of ['Use a cache', 'Use caching headers', 'Use cached prices', 'Use queues'])
    await add(title);
  await add('Use Redis', ['caches']);
  expect(titles(await later())).toEqual([]);
  await add('Cache warming');
  const run = await later();
  expect(titles(run)).toEqual(['Consolidate 5 records about cache']);
  expect((await accepted(person, run.proposals[0])).match(/\[\[/g)).toHaveLength(5);
  expect(titles(await later())).toEqual([]);
});

test('only knowledge unrecalled for 90 days is proposed for archiving, and it is kept', async () => {
  const pass = stoppedClock();
  const { agent, person } = await shop();
  const add = (type, title) => agent.call(memory.addRecord, { type, title });
  const [faded, recalled] = [await add('knowledge', 'Faded'), await add('knowledge', 'Recalled')];
  await add('decision', 'Lasting');
  pass(50 * DAY);
  await agent.getPage({ path: recalled.path });
  pass(41 * DAY);
  const { proposals } = await person.call(memory.runUpkeep, {});
  expect(
    (await person.call(memory.getProposal, { path: proposals[0].path })).changes,
  ).toMatchObject([{ path: faded.path }]);
  expect(titles(await person.call(memory.runUpkeep, {}))).toEqual([]);
  expect(await accepted(person, proposals[0])).toContain('status: archived');
});

test('of several runners that find a run due, one makes it', async () => {
  const pass = stoppedClock();
  const { person } = await shop();
  await person.call(memory.logDecision, choice('A'));
  pass(DAY);
  const run = () =>
    keepUp(person.context, { activity: trackActivity() }, 'shop', (last) => last < Date.now());
  expect((await Promise.all([run(), run(), run()])).flat()).toHaveLength(1);
});

test.each([
  [4, 0],
  [6, 1],
])(
  'a process that starts %i days after a Wednesday catches up %i missed run',
  async (days, runs) => {
    const pass = stoppedClock();
    const extension = memoryExtension();
    const { person } = await shop(extension);
    await person.call(memory.logDecision, choice('A'));
    pass(days * DAY);
    const looked = vi.spyOn(person.context.read, 'changes');
    const onError = vi.fn();
    extension.start(person, onError);
    await vi.waitFor(() => expect(looked).toHaveBeenCalled(), { timeout: 10_000, interval: 100 });
    await extension.close();
    expect((await person.call(memory.listProposals, {})).items).toHaveLength(runs);
    expect(onError).not.toHaveBeenCalled();
  },
  15_000,
);
