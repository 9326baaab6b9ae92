import { asWikiError } from '@wiki/core/api';
import { restClient } from '@wiki/rest-api/client';
import { Cron } from 'croner';
import {
  ApplicationCommandOptionType,
  type ChatInputCommandInteraction,
  Client,
  Events,
  MessageFlags,
} from 'discord.js';
import { COMMANDS } from './commands.ts';
import { plain } from './message.ts';
import { reminderText } from './reminder.ts';
import type { Settings } from './settings.ts';

const WIKI_PATIENCE_MS = 30_000;

/** Resolves once the wiki has answered and Discord knows the commands. */
export async function startBot(settings: Settings, onError: (error: unknown) => void) {
  const { repo, users } = settings;
  const { url, token } = settings.wiki;
  const wiki = restClient({ url, headers: token ? { Authorization: `Bearer ${token}` } : {} });
  const patience = () => AbortSignal.timeout(WIKI_PATIENCE_MS);
  // A wrong address, token or repository is told now, and not at tomorrow's reminder.
  await reminderText(wiki, repo, patience());

  // With no intents the bot is sent no messages, only its own commands.
  const client = new Client({
    intents: [],
    allowedMentions: { parse: [] },
    ...(settings.api && { rest: { api: settings.api } }),
  });

  async function serve(interaction: ChatInputCommandInteraction): Promise<void> {
    const command = COMMANDS[interaction.commandName];
    // Only the person who asked sees an answer: the channel may have other readers.
    const flags = MessageFlags.Ephemeral;
    if (!command || !users.includes(interaction.user.id)) {
      await interaction.reply({ flags, content: 'This bot serves only the people on its list.' });
      return;
    }
    await interaction.deferReply({ flags });
    const option = (name: string) => interaction.options.getString(name) ?? '';
    const author = `${interaction.user.username} (Discord)`;
    const content = await command
      .run({ wiki, repo, author, option, signal: patience() })
      .catch((thrown) => {
        const { code, message } = asWikiError(thrown);
        return plain(`${code}: ${message}`, 900);
      });
    await interaction.editReply({ content, flags: MessageFlags.SuppressEmbeds });
  }

  async function remind(): Promise<void> {
    const content = await reminderText(wiki, repo, patience());
    if (!content) return;
    // Someone who takes no direct messages must not cost the others theirs.
    for (const id of users)
      await client.users.send(id, { content, flags: MessageFlags.SuppressEmbeds }).catch(onError);
  }

  client.on(Events.Error, onError).on(Events.InteractionCreate, (interaction) => {
    if (interaction.isChatInputCommand()) serve(interaction).catch(onError);
  });
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  try {
    await client.login(settings.token);
    await (await ready).application.commands.set(
      Object.entries(COMMANDS).map(([name, { description, options }]) => ({
        name,
        description,
        options: options.map((option) => ({
          ...option,
          type: ApplicationCommandOptionType.String as const,
        })),
      })),
    );
  } catch (error) {
    await client.destroy();
    throw error;
  }

  const daily = settings.reminder
    ? new Cron(settings.reminder, { catch: onError }, remind)
    : undefined;
  return {
    async stop(): Promise<void> {
      daily?.stop();
      await client.destroy();
    },
  };
}
