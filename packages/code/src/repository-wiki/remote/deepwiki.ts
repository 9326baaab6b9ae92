import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { Failure } from '../wiki.ts';
import {
  type Driver,
  notIndexed,
  type Request,
  sectionsOf,
  Transient,
  unknownReply,
} from './driver.ts';
import { guardedFetch } from './http.ts';

const NAME = 'DeepWiki';
const QUESTION_TOOLS = ['ask_question', 'ask_wiki_question'];
/** A longer text that has the words "Repository not found" is about them. */
const NOTICE_CHARACTERS = 600;

interface Session {
  toolNames(): Promise<string[]>;
  call(tool: string, more?: Record<string, string>): Promise<string>;
}

async function withSession<Result>(
  { baseUrl, address, signal }: Request,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  if (address.host && address.host !== 'github.com') {
    throw new Failure(
      'VALIDATION',
      `${NAME} covers only GitHub. Clone the repository and give its path.`,
    );
  }
  const client = new Client({ name: 'wiki', version: '1' });
  const transport = new StreamableHTTPClientTransport(new URL(baseUrl), {
    // Nothing here listens for the server's own messages, so its standing stream is declined.
    fetch: async (url, init) =>
      init?.method === 'GET' ? new Response(null, { status: 405 }) : guardedFetch(NAME, url, init),
  });
  // The SDK reports a broken reply stream only here, and would leave the call waiting.
  const broken = new Promise<never>((_resolve, reject) => {
    client.onerror = (error) =>
      reject(
        /^SSE stream disconnected: (?!.*unknown way)/.test(error.message)
          ? new Transient('the connection broke')
          : error,
      );
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
  // The signal sets the deadline, not the SDK's own minute.
  const patience = { timeout: 2 ** 31 - 1 };

  const session: Session = {
    toolNames: async () => (await client.listTools({}, patience)).tools.map(({ name }) => name),
    async call(name, more) {
      const params = { name, arguments: { repoName: address.path, ...more } };
      const result = await client.request(
        { method: 'tools/call', params },
        CallToolResultSchema,
        patience,
      );
      const texts = result.content.flatMap((part) => (part.type === 'text' ? part.text : []));
      const text = texts.join('\n');
      const isNotice = result.isError || text.length < NOTICE_CHARACTERS;
      if (isNotice && /repository not found/i.test(text)) throw notIndexed(NAME, address);
      if (result.isError || texts.length === 0) throw unknownReply(NAME, text || 'no text');
      return text;
    },
  };

  try {
    return await Promise.race([
      broken,
      client.connect(transport, patience).then(() => use(session)),
    ]);
  } catch (error) {
    if (error instanceof Failure || error instanceof Transient) throw error;
    const status = error instanceof StreamableHTTPError ? (error.code ?? 0) : 0;
    if (status > 0) throw unknownReply(NAME, `HTTP ${status}`);
    throw unknownReply(NAME, error instanceof Error ? error.message : String(error));
  } finally {
    await client.close();
  }
}

export const deepwiki: Driver = {
  name: NAME,

  wiki: (request) =>
    withSession(request, async ({ call }) => {
      const outline = await call('read_wiki_structure');
      const numbered = [...outline.matchAll(/^[ \t*-]*(\d+(?:\.\d+)*)\.? +(.+)$/gm)];
      const [, ...parts] = (await call('read_wiki_contents')).split(/^# Page: (.*)$/m);
      if (parts.length === 0) throw unknownReply(NAME, 'a wiki without pages');
      const pages = Array.from({ length: parts.length / 2 }, (_, index) => {
        const [title = '', markdown = ''] = parts.slice(2 * index, 2 * index + 2);
        const at = numbered.findIndex((entry) => entry[2]?.trim() === title.trim());
        const [entry] = at < 0 ? [] : numbered.splice(at, 1);
        return { title, level: entry?.[1]?.split('.').length ?? 1, markdown };
      });
      return { title: request.address.path, sections: sectionsOf(pages) };
    }),

  ask: (request, question) =>
    withSession(request, async ({ call, toolNames }) => {
      const tool = (await toolNames()).find((name) => QUESTION_TOOLS.includes(name));
      if (!tool) throw unknownReply(NAME, 'it offers no tool for questions');
      return call(tool, { question });
    }),
};
