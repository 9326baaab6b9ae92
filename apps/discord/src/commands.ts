import type { Output, restClient } from '@wiki/rest-api/client';
import { message, plain, reference } from './message.ts';

export type WikiClient = ReturnType<typeof restClient>;

export interface Call {
  wiki: WikiClient;
  repo: string;
  author: string;
  signal: AbortSignal;
  /** Empty for an option that was left out. */
  option(name: string): string;
}

export interface Command {
  description: string;
  options: { name: string; description: string; required: boolean; maxLength: number }[];
  run(call: Call): Promise<string>;
}

const TITLE_CHARACTERS = 80;

const saved = (what: string, receipt: Output<'addRecord'>) =>
  message([
    `${what} saved as ${reference(receipt)}.`,
    ...receipt.similar.map((page) => `Similar: ${reference(page)}`),
  ]);

/** Its first sentence, or as many of its words as fit. */
function titleOf(text: string): string {
  const [sentence = ''] = text.trim().split(/(?<=[.!?。])\s|\n/);
  if (sentence.length <= TITLE_CHARACTERS) return sentence;
  return sentence
    .slice(0, TITLE_CHARACTERS)
    .replace(/\s+\S*$/, '')
    .toWellFormed();
}

export const COMMANDS: Record<string, Command> = {
  note: {
    description: 'Save a note in the wiki',
    options: [
      { name: 'text', description: 'What to keep', required: true, maxLength: 6000 },
      { name: 'title', description: 'Default: its first words', required: false, maxLength: 300 },
    ],
    async run({ wiki, repo, author, signal, option }) {
      const content = option('text');
      const title = option('title') || titleOf(content);
      const note = { type: 'knowledge', title, content, fields: { kind: 'note' } } as const;
      return saved('Note', await wiki.call('addRecord', { ...note, repo, author }, signal));
    },
  },
  card: {
    description: 'Make a review card',
    options: [
      { name: 'question', description: 'What to be asked', required: true, maxLength: 300 },
      { name: 'answer', description: 'What to recall', required: true, maxLength: 6000 },
    ],
    async run({ wiki, repo, author, signal, option }) {
      const card = {
        type: 'concept',
        title: option('question'),
        content: option('answer'),
      } as const;
      return saved('Card', await wiki.call('addRecord', { ...card, repo, author }, signal));
    },
  },
  search: {
    description: 'Search the wiki',
    options: [
      { name: 'query', description: 'A question or keywords', required: true, maxLength: 2000 },
    ],
    async run({ wiki, signal, option }) {
      const { items, notices = [] } = await wiki.call(
        'search',
        { query: option('query'), limit: 5 },
        signal,
      );
      return message([
        items.length > 0 ? 'Best matches:' : 'Nothing found.',
        ...items.map((hit) =>
          [
            `**${plain(hit.title)}** ${reference(hit)}`,
            ...[hit.snippet, ...(hit.notices ?? [])]
              .filter(Boolean)
              .map((text) => `> ${plain(text)}`),
          ].join('\n'),
        ),
        ...notices.map((notice) => plain(notice)),
      ]);
    },
  },
  recent: {
    description: "List the wiki's latest changes",
    options: [],
    async run({ wiki, signal }) {
      const { items } = await wiki.call('listChanges', { order: 'newest', limit: 10 }, signal);
      return message([
        items.length > 0 ? 'Latest changes:' : 'Nothing has been written yet.',
        // Discord shows <t:seconds:R> as a time relative to the reader's.
        ...items.map(
          (change) =>
            `- <t:${Math.floor(Date.parse(change.time) / 1000)}:R> ${change.kind} ${reference(change)} by ${plain(change.author, 40)}`,
        ),
      ]);
    },
  },
};
