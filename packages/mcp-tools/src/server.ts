import { setImmediate as nextTurn } from 'node:timers/promises';
import { Server, type ServerOptions } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import {
  asWikiError,
  type Caller,
  lesserRole,
  parseInput,
  VERSION,
  type WikiError,
} from '@wiki/core/api';
import { withinBudget } from './budget.ts';
import { describeTool, type Selection, selectGroups, selectTools } from './catalogue.ts';
import { instructionsFor } from './instructions.ts';
import { prompts } from './prompts.ts';
import { listPageResources, pageTemplate, readPageResource } from './resources.ts';
import type { Session, Tool } from './tool.ts';

export interface McpOptions extends Selection {
  /** Called for each request, so that a store can open late and a failure to open is an answer. */
  caller(server: Server): Promise<Caller>;
  /** Whether the transport can carry a question back to the client. */
  canAsk?: boolean;
  onCall?(call: { tool: string; ms: number; error?: WikiError }): void;
}

const RESOURCE_NOT_FOUND = -32002;
const ANSWER_TIMEOUT_MS = 600_000;

/** The only form that this server asks for has no fields, and the default validator is slow to build. */
const acceptAnyForm: ServerOptions['jsonSchemaValidator'] = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

const textResult = (text: string, isError = false): CallToolResult => ({
  content: [{ type: 'text', text: withinBudget(text) }],
  ...(isError && { isError }),
});

function protocolError(thrown: unknown): never {
  const { code, message } = asWikiError(thrown);
  const known = { NOT_FOUND: RESOURCE_NOT_FOUND, VALIDATION: ErrorCode.InvalidParams };
  throw new McpError(
    code === 'NOT_FOUND' || code === 'VALIDATION' ? known[code] : ErrorCode.InternalError,
    `${code}: ${message}`,
  );
}

/** Cheap enough to build for every request of the stateless HTTP transport. */
export function createMcpServer(options: McpOptions): Server & { idle(): Promise<unknown> } {
  const groups = selectGroups(options);
  const tools = selectTools(options);
  const offered = groups.includes('memory') ? prompts : [];
  const server = new Server(
    { name: 'wiki', version: VERSION },
    {
      capabilities: { tools: {}, resources: {}, prompts: {} },
      instructions: instructionsFor(groups, options.readOnly),
      jsonSchemaValidator: acceptAnyForm,
    },
  );

  const running = new Set<Promise<unknown>>();

  /** A model acts as an agent, whoever's token or account it runs under. */
  const asAgent = (person: Caller) =>
    person.as({ role: lesserRole(person.actor.role, options.readOnly ? 'reader' : 'agent') });

  function sessionOf(person: Caller): Session {
    if (!options.canAsk || !server.getClientCapabilities()?.elicitation?.form) return {};
    return {
      async confirm(message) {
        const form = { message, requestedSchema: { type: 'object', properties: {} } } as const;
        const { action } = await server.elicitInput(form, { timeout: ANSWER_TIMEOUT_MS });
        return action === 'accept' ? person : undefined;
      },
    };
  }

  async function callTool(tool: Tool, given: unknown): Promise<CallToolResult> {
    const started = performance.now();
    let error: WikiError | undefined;
    try {
      const input = parseInput(tool.input, given);
      const person = await options.caller(server);
      const result = await tool.run(asAgent(person), input, sessionOf(person));
      return typeof result === 'string'
        ? textResult(result)
        : textResult(result.text, result.isError);
    } catch (thrown) {
      error = asWikiError(thrown);
      return textResult(tool.refusal?.(error, given) ?? `${error.code}: ${error.message}`, true);
    } finally {
      options.onCall?.({ tool: tool.name, ms: performance.now() - started, error });
    }
  }

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(describeTool) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool)
      throw new McpError(ErrorCode.InvalidParams, `This server has no tool named ${params.name}.`);
    const call = callTool(tool, params.arguments);
    running.add(call);
    return call.finally(() => running.delete(call));
  });

  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: [pageTemplate],
  }));
  server.setRequestHandler(ListResourcesRequestSchema, ({ params }) =>
    options
      .caller(server)
      .then((wiki) => listPageResources(wiki, params?.cursor))
      .catch(protocolError),
  );
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) =>
    options
      .caller(server)
      .then((wiki) => readPageResource(wiki, params.uri))
      .catch(protocolError),
  );

  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: offered.map(({ text: _, ...prompt }) => prompt),
  }));
  server.setRequestHandler(
    GetPromptRequestSchema,
    ({ params: { name, arguments: given = {} } }) => {
      const prompt = offered.find((candidate) => candidate.name === name);
      if (!prompt)
        throw new McpError(ErrorCode.InvalidParams, `This server has no prompt named ${name}.`);
      const missing = prompt.arguments.find(
        (argument) => argument.required && !given[argument.name],
      );
      if (missing) throw new McpError(ErrorCode.InvalidParams, `${missing.name} is required.`);
      return { messages: [{ role: 'user', content: { type: 'text', text: prompt.text(given) } }] };
    },
  );

  // A request that was just read starts on a later tick.
  const idle = () => nextTurn().then(() => Promise.all(running));
  return Object.assign(server, { idle });
}
