#!/usr/bin/env node
import { asWikiError } from '@wiki/core/api';
import { startBot } from './bot.ts';
import { readSettings } from './settings.ts';

function report(thrown: unknown): void {
  const { code, message } = asWikiError(thrown);
  process.stderr.write(`${code}: ${message}\n`);
}

try {
  if (process.argv.length > 2) {
    console.log(
      'wiki-discord takes no arguments. It reads WIKI_DISCORD_TOKEN, WIKI_DISCORD_USERS,\nWIKI_DISCORD_REMINDER, WIKI_URL, WIKI_TOKEN and WIKI_REPO.',
    );
    process.exit(['-h', '--help'].includes(process.argv[2] ?? '') ? 0 : 2);
  }
  const settings = readSettings(process.env);
  const bot = await startBot(settings, report);
  console.log(`The bot is connected. Its wiki is at ${settings.wiki.url}`);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => bot.stop().finally(() => process.exit()));
} catch (error) {
  report(error);
  process.exitCode = 1;
}
