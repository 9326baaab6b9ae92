import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { temporaryWiki } from '@wiki/core/testing';
import { memoryExtension } from '@wiki/memory';
import { memoryOperations } from '@wiki/memory/api';
import { expect, onTestFinished, test } from 'vitest';
import { describeTool } from '../catalogue.ts';
import { createMcpServer } from '../server.ts';
import { memoryTools } from './memory.ts';

const PROPOSAL = 'repos/shop/proposals/add-task-ship';

/** `answer` stands for the person at the client. */
async function connect(answer = undefined, actor = { repo: 'shop' }) {
  const wiki = (await temporaryWiki({ extensions: [memoryExtension()] })).as(actor);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ caller: async () => wiki, canAsk: true }).connect(far);
  const capabilities = answer ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: 'agent-a', version: '1' }, { capabilities });
  if (answer)
    client.setRequestHandler(ElicitRequestSchema, async ({ params }) => ({
      action: await answer(params.message, wiki),
    }));
  await client.connect(near);
  onTestFinished(() => client.close());
  const call = async (name, input = {}) =>
    (await client.callTool({ name, arguments: input })).content[0].text;
  async function proposeAndAccept(content = undefined) {
    await call('add_record', { type: 'task', title: 'Ship', content, propose: 'true' });
    return call('confirm_proposal', { path: PROPOSAL, decision: 'accept' });
  }
  return { client, call, proposeAndAccept };
}

test('the person is shown the diff, and a yes accepts it', async () => {
  let asked = '';
  const { proposeAndAccept } = await connect((question) => {
    asked = question;
    return 'accept';
  });
  expect(await proposeAndAccept()).toBe(
    `${PROPOSAL}@2 saved (proposal, accepted)\nAlso written:\nrepos/shop/tasks/ship@1`,
  );
  expect(asked).toContain('+# Ship');
});

test.each([
  ['says no', () => 'decline', /^FORBIDDEN: The user did not confirm/],
  ['cannot be asked', undefined, /^FORBIDDEN: Only a person .* wiki proposals accept/],
  [
    'saw an earlier revision',
    (_, wiki) => wiki.updatePage({ path: PROPOSAL, append: 'Later.' }).then(() => 'accept'),
    /^CONFLICT: The proposal has been edited/,
  ],
])('nothing is accepted when the person %s', async (_, answer, message) => {
  const { call, proposeAndAccept } = await connect(answer);
  expect(await proposeAndAccept()).toMatch(message);
  expect(await call('wiki_get_page', { path: 'repos/shop/tasks/ship' })).toMatch(/^NOT_FOUND/);
});

test('a proposal too long to show is not put to the person', async () => {
  const { proposeAndAccept } = await connect(() => 'accept');
  expect(await proposeAndAccept('A line.\n'.repeat(1000))).toMatch(/^TOO_LARGE.*inbox/);
});

test('lists may arrive as JSON text, and a wrong argument inside one is named', async () => {
  const { call } = await connect();
  expect(await call('confirm_plan', { title: 'P', tasks: '["a, b", {"title": "c"}]' })).toMatch(
    /tasks\/a-b@1\n.*tasks\/c@1$/,
  );
  expect(await call('confirm_plan', { title: 'P', tasks: [{ name: 'a' }] })).toMatch(
    /^VALIDATION: .*Unknown argument name/,
  );
});

test('with no repository named, a call is refused rather than guessed', async () => {
  const { call } = await connect(undefined, {});
  expect(await call('get_today_context')).toMatch(
    /^VALIDATION: No repository is named.*\/mcp\?repo=/,
  );
  expect(await call('get_today_context', { repo: 'personal' })).toMatch(
    /^Project memory of personal/,
  );
});

test('the prompts name only tools that exist', async () => {
  const { client } = await connect();
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual(['recall', 'record_decision', 'wrap_up']);
  for (const { name } of prompts) {
    const { messages } = await client.getPrompt({ name, arguments: { topic: 'caching' } });
    expect(tools).toEqual(
      expect.arrayContaining(messages[0].content.text.match(/\b[a-z]+(_[a-z]+)+/g)),
    );
  }
});

test("every operation is a tool's or is kept from agents on purpose, in a short list", () => {
  const bound = memoryTools.flatMap((tool) => tool.operations.map(({ name }) => name));
  expect(
    Object.keys(memoryOperations)
      .filter((name) => !bound.includes(name))
      .sort(),
  ).toEqual([
    'adoptDecisions',
    'findRepository',
    'getToday',
    'leaveHandoff',
    'listProposals',
    'listRecords',
    'listRepositories',
    'listReviews',
    'registerRepository',
    'removeRepository',
    'runUpkeep',
  ]);
  expect(JSON.stringify(memoryTools.map(describeTool)).length).toBeLessThanOrEqual(6500);
});
