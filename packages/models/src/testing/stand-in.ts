import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

// A loopback server that answers in the providers' documented forms. It proves our side only.

const TOPICS = [
  /car\b|automobile|vehicle/gi,
  /storage|database|sqlite/gi,
  /cat\b|feline/gi,
  /retry|again/gi,
];

/** One number for each topic, and one for text that has none. */
export function topicVector(text) {
  const counts = TOPICS.map((topic) => text.match(topic)?.length ?? 0);
  return [...counts, counts.some(Boolean) ? 0 : 1];
}

function reply({ path, body, texts }, { vector, answer }) {
  if (path.endsWith('/embeddings')) {
    const data = texts.map((text, index) => ({
      object: 'embedding',
      index,
      embedding: vector(text),
    }));
    return {
      object: 'list',
      data,
      model: body.model,
      usage: { prompt_tokens: 1, total_tokens: 1 },
    };
  }
  if (path.endsWith(':embedContent')) return { embedding: { values: vector(texts[0]) } };
  if (path.endsWith(':batchEmbedContents'))
    return { embeddings: texts.map((text) => ({ values: vector(text) })) };

  const given = answer(JSON.stringify(body));
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  if (path.endsWith(':generateContent'))
    return {
      candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }],
    };
  if (path.endsWith('/messages')) {
    const [tool] = body.tools ?? [];
    return {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [
        tool
          ? { type: 'tool_use', id: 'toolu_1', name: tool.name, input: given }
          : { type: 'text', text },
      ],
      stop_reason: tool ? 'tool_use' : 'end_turn',
      usage: { input_tokens: 1, output_tokens: 1 },
    };
  }
  const choice = { index: 0, message: { role: 'assistant', content: text }, finish_reason: 'stop' };
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model: body.model,
    choices: [choice],
  };
}

/** `fault(request)` may return `{status, headers, body}`, or 'hang', in place of the proper reply. */
export async function standIn(behaviour = {}) {
  const provider = {
    url: '',
    requests: [],
    vector: topicVector,
    answer: () => ({}),
    fault: () => undefined,
    ...behaviour,
  };
  const server = createServer(async (incoming, response) => {
    const body = await json(incoming).catch(() => ({}));
    const parts = (body.requests ?? (body.content ? [body] : [])).map(
      ({ content }) => content.parts[0].text,
    );
    const request = {
      path: incoming.url,
      headers: incoming.headers,
      body,
      texts: body.input ?? parts,
      time: Date.now(),
    };
    provider.requests.push(request);
    const fault = provider.fault(request);
    if (fault === 'hang') return;
    response.writeHead(fault?.status ?? 200, {
      'Content-Type': 'application/json',
      ...fault?.headers,
    });
    const error = {
      error: {
        message: fault?.message ?? 'refused',
        type: 'error',
        code: fault?.status,
        status: 'ERROR',
      },
    };
    response.end(fault?.body ?? JSON.stringify(fault ? error : reply(request, provider)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  provider.url = `http://127.0.0.1:${server.address().port}/v1`;
  return provider;
}

export const endpointOf = (provider, more = {}) => ({
  protocol: 'openai',
  model: 'stand-in',
  url: provider.url,
  key: undefined,
  setting: 'WIKI_EMBED',
  ...more,
});

export const embeddedTexts = (provider) => provider.requests.flatMap(({ texts }) => texts);
