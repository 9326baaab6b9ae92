import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

const ID = '300000000000000001';
const env = { WIKI_DISCORD_TOKEN: 't', WIKI_DISCORD_USERS: ID };

test('ids may be set apart by commas and spaces, and the reminder is a time of day', () => {
  const given = {
    ...env,
    WIKI_DISCORD_USERS: ` ${ID}, ${ID}9 ${ID},`,
    WIKI_DISCORD_REMINDER: '7:05',
  };
  expect(readSettings(given)).toMatchObject({
    users: [ID, `${ID}9`],
    reminder: '5 7 * * *',
    repo: 'personal',
  });
  expect(readSettings(env).reminder).toBe('0 9 * * *');
  expect(readSettings({ ...env, WIKI_DISCORD_REMINDER: 'off' }).reminder).toBeUndefined();
});

test.each([
  ['WIKI_DISCORD_USERS', ''],
  ['WIKI_DISCORD_USERS', '*'],
  ['WIKI_DISCORD_USERS', 'reader'],
  ['WIKI_DISCORD_TOKEN', ' '],
  ['WIKI_DISCORD_REMINDER', '25:00'],
  ['WIKI_URL', 'localhost:8080'],
])('%s="%s" is refused by name', (name, value) => {
  expect(() => readSettings({ ...env, [name]: value })).toThrow(name);
});
