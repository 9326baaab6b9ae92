import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../apps/discord/src/bot.ts';
import { readSettings } from '../apps/discord/src/settings.ts';
import { discordStandIn } from '../apps/discord/src/testing/discord.ts';
import { ROOT, rest, run, serve, startServing, temporaryFolder } from './harness.ts';

const BOT = `${ROOT}apps/discord/dist/wiki-discord.js`;
const [LISTED, ALSO_LISTED, STRANGER] = [1, 2, 3].map((n) => `30000000000000000${n}`);
const EPHEMERAL = 64;

async function setUp(behaviour = {}) {
  const discord = await discordStandIn(behaviour);
  const server = await serve(temporaryFolder(), ['--public-url', 'http://127.0.0.1']);
  const api = rest(server.url, server.token);
  const env = {
    WIKI_URL: server.url,
    WIKI_TOKEN: (await api('POST /tokens', { name: 'bot', role: 'agent' })).body.token,
    WIKI_DISCORD_API: discord.api,
    WIKI_DISCORD_TOKEN: 'bot-token',
    WIKI_DISCORD_USERS: `${LISTED},${ALSO_LISTED}`,
    WIKI_DISCORD_REMINDER: 'off',
  };
  return { discord, server, api, env };
}

test('the built bot saves, searches and lists for listed people, in private and with no ping', async () => {
  const { discord, server, api, env } = await setUp();
  const bot = await startServing(process.execPath, [BOT], env);
  const registered = discord.requests.find(({ path }) => path.endsWith('/commands')).body;
  expect(registered.map(({ name }) => name)).toEqual(['note', 'card', 'search', 'recent']);

  const text = 'Deploys freeze on Friday. Tell @everyone and <@&123>.';
  const answers = [
    await discord.command(STRANGER, 'note', { text: 'Not mine to write.' }),
    await discord.command(LISTED, 'note', { text }),
    await discord.command(LISTED, 'card', { question: 'What is WAL?', answer: 'A log.' }),
    await discord.command(ALSO_LISTED, 'search', { query: 'freeze' }),
    await discord.command(STRANGER, 'search', { query: 'freeze' }),
    await discord.command(LISTED, 'recent'),
  ];
  const note = 'personal/knowledges/deploys-freeze-on-friday';
  expect(answers.map(({ content }) => content)).toEqual([
    'This bot serves only the people on its list.',
    `Note saved as ${note}@1.`,
    'Card saved as personal/concepts/what-is-wal@1.',
    expect.stringContaining('Tell @\u200beveryone and \\<@&123\\>.'),
    'This bot serves only the people on its list.',
    expect.stringMatching(
      /^Latest changes:\n.* create personal\/concepts\/what-is-wal@1 by bot\n.*friday@1 by bot$/,
    ),
  ]);
  for (const answer of answers)
    expect(answer).toMatchObject({ flags: EPHEMERAL, allowed_mentions: { parse: [] } });
  expect((await api(`GET /pages/${note}`)).body.content).toContain(text);

  await server.stop();
  expect((await discord.command(LISTED, 'recent')).content).toContain('cannot be reached');
  expect(await bot.stop()).toBe(0);
  expect(bot.output.stderr).toBe('');
});

test('a wrong wiki token is told at the start, before Discord hears of the bot', async () => {
  const { discord, env } = await setUp();
  const ended = await run(process.execPath, [BOT], { env: { ...env, WIKI_TOKEN: 'wrong' } });
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/^UNAUTHORIZED/) });
  expect(discord.requests).toEqual([]);
});

test('due reviews are sent to each listed person who takes messages', async () => {
  const { discord, api, env } = await setUp({ closedInboxes: [LISTED] });
  await api('POST /records', {
    repo: 'personal',
    type: 'concept',
    title: 'Who is @here?',
    content: 'All.',
  });
  const errors = [];
  const everySecond = { ...readSettings(env), reminder: '* * * * * *' };
  onTestFinished((await startBot(everySecond, (error) => errors.push(error.code))).stop);
  const sent = await vi.waitUntil(
    () => discord.requests.find(({ path }) => path.endsWith(`/channels/${ALSO_LISTED}/messages`)),
    { timeout: 20_000 },
  );
  expect(sent.body).toMatchObject({
    content: 'One review is due in personal:\n- Who is @\u200bhere?',
    allowed_mentions: { parse: [] },
  });
  expect(errors[0]).toBe(50007);
});
