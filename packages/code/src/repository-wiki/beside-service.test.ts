import { temporaryWiki } from '@wiki/core/testing';
import { expect, test } from 'vitest';
import { temporaryFolder, temporaryRepository } from '../testing/repository.ts';
import { sendRpc, settingsFor, standIn } from '../testing/repository-wikis.ts';
import { repositoryWikiOperations } from './api.ts';
import { repositoryWikiExtension, withLocalCheckouts } from './index.ts';

const { searchCodeWiki, readWikiStructure, listCodeWikiTopics, readWikiContents } =
  repositoryWikiOperations;

async function agentBesideService(environment) {
  const remote = await standIn((exchange) => sendRpc(exchange, ['From afar.']));
  const options = { cacheDir: temporaryFolder(), notes: async () => [] };
  const registered = {
    name: 'shop',
    directory: temporaryRepository({ 'served.md': 'walrus' }).root,
  };
  const extension = repositoryWikiExtension({
    ...options,
    settings: settingsFor(remote),
    checkouts: async () => [registered],
  });
  const deployed = await temporaryWiki({ extensions: [extension] });
  const { root, git } = temporaryRepository({ 'src/mine.md': 'walrus' });
  git('remote', 'add', 'origin', 'git@github.com:acme/secret.git');
  // As over HTTP, the service never learns the caller's folder.
  const service = { ...deployed, actor: { ...deployed.actor, directory: root } };
  const agent = withLocalCheckouts(service, {
    ...options,
    settings: settingsFor(remote, environment),
    checkouts: async () => [{ name: 'secret', directory: root }],
  });
  const ask = (repo_url, source) =>
    agent.call(searchCodeWiki, { repo_url, source, query: 'walrus' });
  return { agent, ask, requests: remote.requests };
}

test('the checkout is read here, and a registered repository on the service', async () => {
  const { agent, ask, requests } = await agentBesideService();
  for (const name of ['.', 'secret', 'acme/secret'])
    expect((await ask(name)).data).toContain('src/mine.md');
  expect((await ask('shop')).data).toContain('served.md');
  for (const path of ['src/typo', 'secret/src', 'shop/served.md'])
    expect((await ask(path)).code).toBe('VALIDATION');
  expect((await ask('./typo')).message).toContain('does not exist');
  expect((await agent.call(readWikiStructure, { repo_url: '.' })).data.sections[0].title).toBe(
    'Overview',
  );
  expect((await agent.call(listCodeWikiTopics, { repo_url: '.' })).data).toContain('- Overview: ');
  expect(
    (await agent.call(readWikiContents, { repo_url: '.', section_title: 'mine' })).data,
  ).toContain('walrus');
  expect(requests).toEqual([]);
  expect((await ask('other/public')).data).toBe('From afar.');
});

test('turning remote sources off here also holds for what the service is asked', async () => {
  const { ask, requests } = await agentBesideService({ WIKI_REMOTE_SOURCES: 'off' });
  for (const source of [undefined, 'codewiki'])
    expect((await ask('other/public', source)).code).toBe('VALIDATION');
  expect(requests).toEqual([]);
});
