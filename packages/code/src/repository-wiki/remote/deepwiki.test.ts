import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from 'vitest';
import { openWikis, sendRpc, settingsFor, standIn } from '../../testing/repository-wikis.ts';
import { checkRemoteSources } from './check.ts';

// The stand-in is the SDK's server with the tools that DeepWiki documents: it proves only our side.
const request = { repo_url: 'acme/shop', source: 'deepwiki' };
const question = { ...request, query: 'why?' };
const says = (text, isError = false) => ({ content: [{ type: 'text', text }], isError });

const TOOLS = {
  read_wiki_structure: () =>
    says('Available pages for acme/shop:\n\n- 1 Overview\n  - 1.1 Carts\n'),
  read_wiki_contents: () =>
    says('# Page: Overview\n\n# Overview\n\nSells.\n\n# Page: Carts\n\n# Carts\n\nHold.'),
  ask_question: ({ repoName, question }) => says(`${repoName}: ${question}`),
};

const serving =
  (tools) =>
  async ({ request, response, body }) => {
    const server = new Server({ name: 'stand-in', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => ({
      tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })),
    }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
      tools[params.name](params.arguments),
    );
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response, JSON.parse(body));
  };

test('divides the wiki into pages, nested as in the outline', async () => {
  const { topics, contents } = await openWikis({ respond: serving(TOOLS) });
  expect((await topics(request)).data).toBe(
    '# acme/shop\n\n- Overview: Sells.\n  - Carts: Hold.\n',
  );
  expect((await contents({ ...request, section_title: 'cart' })).data).toBe('# Carts\n\nHold.');
});

test.each(['ask_question', 'ask_wiki_question'])('asks through %s', async (name) => {
  const { search } = await openWikis({ respond: serving({ [name]: TOOLS.ask_question }) });
  expect(await search(question)).toMatchObject({
    data: 'acme/shop: why?',
    meta: { source: 'deepwiki' },
  });
});

test.each([
  ['not found, flagged', 'NO_CONTENT', { ask_question: () => says('Repository not found.', true) }],
  [
    'not found, unflagged',
    'NO_CONTENT',
    { ask_question: () => says('Error: Repository not found') },
  ],
  ['an empty answer', 'NO_CONTENT', { ask_question: () => says(' ') }],
  ['another error', 'DRIVER_ERROR', { ask_question: () => says('Bad argument', true) }],
  ['no text', 'DRIVER_ERROR', { ask_question: () => ({ content: [] }) }],
  ['no question tool', 'DRIVER_ERROR', {}],
  [
    'a long answer about the words',
    undefined,
    { ask_question: () => says('"Repository not found" means. '.repeat(40)) },
  ],
])('%s gives %s', async (_name, code, tools) => {
  expect((await (await openWikis({ respond: serving(tools) })).search(question)).code).toBe(code);
});

test('text without pages, and a server that is not MCP, are unknown replies', async () => {
  const pageless = serving({ ...TOOLS, read_wiki_contents: () => says('Hello') });
  for (const respond of [pageless, ({ response }) => response.end('<html>')]) {
    expect((await (await openWikis({ respond })).topics(request)).code).toBe('DRIVER_ERROR');
  }
});

test('an endpoint that is gone is reported by its status', async () => {
  expect((await (await openWikis()).topics(request)).message).toContain('HTTP 404');
});

test('retries after a refusal and after a stream that breaks', async () => {
  let calls = 0;
  const respond = (exchange) => {
    const { response, body, count } = exchange;
    if (count === 1) return response.writeHead(429).end();
    if (!body.includes('tools/call') || ++calls > 1) return serving(TOOLS)(exchange);
    return response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(': wait\n\n', () => response.destroy());
  };
  expect(await (await openWikis({ respond })).search(question)).toMatchObject({
    status: 'ok',
    meta: { attempt: 3 },
  });
});

test('a tool that never answers times out', async () => {
  const respond = serving({ ask_question: () => new Promise(() => {}) });
  const { search } = await openWikis({
    respond,
    environment: { WIKI_REMOTE_TIMEOUT_SECONDS: '0.3' },
  });
  expect((await search(question)).code).toBe('TIMEOUT');
});

test('the live check reports each source on its own', async () => {
  const remote = await standIn((exchange) =>
    exchange.request.url.includes('batchexecute')
      ? sendRpc(exchange, { moved: true })
      : serving(TOOLS)(exchange),
  );
  expect(await checkRemoteSources(settingsFor(remote))).toEqual([
    { source: 'codewiki', ok: false, message: expect.stringMatching(/^DRIVER_ERROR/) },
    { source: 'deepwiki', ok: true, message: expect.stringContaining('2 sections') },
  ]);
});
