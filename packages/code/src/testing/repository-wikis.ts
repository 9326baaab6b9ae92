import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { temporaryWiki } from '@wiki/core/testing';
import { onTestFinished } from 'vitest';
import { repositoryWikiOperations } from '../repository-wiki/api.ts';
import { readRepositoryWikiSettings, repositoryWikiExtension } from '../repository-wiki/index.ts';
import { temporaryFolder } from './repository.ts';

/** A loopback server that records each request's body and hands it to `respond`. */
export async function standIn(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ url: new URL(request.url, 'http://stand-in'), body });
    await respond({ request, response, body, count: requests.length });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Both remote sources always point at `remote`, so that no test can reach the real services. */
export const settingsFor = (remote, environment = {}) =>
  readRepositoryWikiSettings({
    WIKI_REMOTE_BACKOFF_SECONDS: '0.001',
    ...environment,
    WIKI_CODEWIKI_URL: remote.url,
    WIKI_DEEPWIKI_URL: remote.url,
  });

/** The four operations on a real wiki, with each reply checked against its schema. */
export async function openWikis({
  respond = ({ response }) => response.writeHead(404).end(),
  directory,
  checkouts = [],
  notes = [],
  environment,
  cacheDir = temporaryFolder(),
} = {}) {
  const remote = await standIn(respond);
  const extension = repositoryWikiExtension({
    cacheDir,
    settings: settingsFor(remote, environment),
    checkouts: async () => checkouts,
    notes: async () => notes,
  });
  const reader = (await temporaryWiki({ extensions: [extension] })).as({
    role: 'reader',
    directory,
  });
  const call = (name) => async (input) => {
    const operation = repositoryWikiOperations[name];
    return operation.output.parse(await reader.call(operation, { repo_url: '.', ...input }));
  };
  return {
    requests: remote.requests,
    topics: call('listCodeWikiTopics'),
    structure: call('readWikiStructure'),
    contents: call('readWikiContents'),
    search: call('searchCodeWiki'),
  };
}

/** Answers as CodeWiki's RPC is reported to. */
export function sendRpc({ request, response }, payload) {
  const id = new URL(request.url, 'http://stand-in').searchParams.get('rpcids');
  const frames = JSON.stringify([
    ['wrb.fr', id, payload && JSON.stringify(payload)],
    ['di', 41],
  ]);
  response.end(`)]}'\n\n${frames.length}\n${frames}\n25\n[["e",4,null,null,100]]\n`);
}
