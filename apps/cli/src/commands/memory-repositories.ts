import { resolve } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { memoryOperations as memory, type Repository } from '@wiki/memory/api';
import { addCheckout } from '@wiki/memory/workspace';
import { dataCommand, listCommand, withWiki } from '../command.ts';
import { columns, print, printList } from '../output.ts';
import { withRepository } from './memory-shared.ts';

const lineOf = ({ name, origin, pages, directories }: Repository): string =>
  columns(name, origin, `${pages} pages`, ...directories);

const add = dataCommand('add', 'register a checkout')
  .argument('[directory]', 'a folder in it', '.')
  .option('--name <name>', 'call it this, or join it to the repository of this name')
  .action(async (directory, flags) => {
    const added = await withWiki(flags, (wiki) =>
      addCheckout(wiki, resolve(directory), flags.name),
    );
    print(flags, added, () => [lineOf(added)]);
  });

const list = listCommand('list', 'list repositories').action(async ({ data, json, ...paging }) => {
  const found = await withWiki({ data }, (wiki) => wiki.call(memory.listRepositories, paging));
  printList({ json }, found, ({ items }) => items.map(lineOf));
});

const remove = dataCommand('remove', "forget a repository's checkouts; its pages stay")
  .argument('[name]', 'its name or folder (default: this checkout)')
  .action((repo, flags) =>
    withRepository(
      { ...flags, repo: repo && /^\.\.?(\/|$)/.test(repo) ? resolve(repo) : repo },
      async (wiki, name) => {
        const removed = await wiki.call(memory.removeRepository, { name });
        print(flags, removed, ({ pages }) => [`${removed.name} removed; its ${pages} pages stay`]);
      },
    ),
  );

export const repoCommand = new Command('repo')
  .description('manage the repositories that have a memory')
  .addCommand(add)
  .addCommand(list, { isDefault: true })
  .addCommand(remove);
