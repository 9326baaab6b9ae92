import { WikiError } from '@wiki/core/api';

export interface Settings {
  wiki: { url: string; token: string | undefined };
  repo: string;
  token: string;
  /** The only people who are served. */
  users: string[];
  /** A cron pattern in the machine's time zone. */
  reminder: string | undefined;
  /** In place of Discord's own address, for a proxy. */
  api: string | undefined;
}

function refuse(message: string): never {
  throw new WikiError('VALIDATION', message);
}

function address(name: string, given: string | undefined): string | undefined {
  if (!given) return undefined;
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    refuse(`${name} must be an http or https address without a password.`);
  return (url.origin + url.pathname).replace(/\/+$/, '');
}

function reminderOf(time: string): string | undefined {
  if (time.toLowerCase() === 'off') return undefined;
  const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(time) ?? [];
  if (!hour) refuse('WIKI_DISCORD_REMINDER must be a time such as 09:00 or 18:30, or off.');
  return `${Number(minute)} ${Number(hour)} * * *`;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const read = (name: string) => env[name]?.trim() || undefined;
  const users = [...new Set(read('WIKI_DISCORD_USERS')?.match(/[^\s,]+/g))];
  if (users.length === 0 || !users.every((id) => /^\d{17,20}$/.test(id))) {
    refuse(
      'WIKI_DISCORD_USERS must list the numeric ids of the people to serve, with commas between. In Discord, turn on Developer Mode and choose Copy User ID.',
    );
  }
  return {
    wiki: {
      url: address('WIKI_URL', read('WIKI_URL')) ?? 'http://127.0.0.1:8080',
      token: read('WIKI_TOKEN'),
    },
    repo: read('WIKI_REPO') ?? 'personal',
    token: read('WIKI_DISCORD_TOKEN') ?? refuse("Set WIKI_DISCORD_TOKEN to the bot's token."),
    users,
    reminder: reminderOf(read('WIKI_DISCORD_REMINDER') ?? '09:00'),
    api: address('WIKI_DISCORD_API', read('WIKI_DISCORD_API')),
  };
}
