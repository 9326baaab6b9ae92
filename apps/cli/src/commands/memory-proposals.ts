import { Command, Option } from '@commander-js/extra-typings';
import { formatRef } from '@wiki/core/api';
import { memoryOperations as memory } from '@wiki/memory/api';
import { dataCommand, listCommand, toNumber, withWiki, writeCommand } from '../command.ts';
import { columns, print, printList, shortTime } from '../output.ts';
import { printReceipt } from './memory-shared.ts';

const list = listCommand('list', 'list proposals, newest first')
  .option('--repo <name>', 'only this repository (default: all)')
  .addOption(
    new Option('--status <status>', 'default: pending').choices([
      'pending',
      'accepted',
      'rejected',
    ] as const),
  )
  .action(async ({ data, json, ...input }) => {
    printList(
      { json },
      await withWiki({ data }, (wiki) => wiki.call(memory.listProposals, input)),
      ({ items }) =>
        items.map((item) =>
          columns(formatRef(item), shortTime(item.time), item.created_by, item.title),
        ),
    );
  });

const show = dataCommand('show', 'show what accepting a proposal would change')
  .argument('<path>', 'the proposal')
  .action(async (path, flags) => {
    print(
      flags,
      await withWiki(flags, (wiki) => wiki.call(memory.getProposal, { path })),
      (proposal) => [
        columns(formatRef(proposal), proposal.status, `by ${proposal.created_by}`, proposal.title),
        ...[proposal.excerpt, ...proposal.problems].filter(Boolean),
        ...proposal.changes.flatMap(({ conflict, patch }) => [
          '',
          ...(conflict ? [`conflict: ${conflict}`] : patch.trimEnd().split('\n')),
        ]),
      ],
    );
  });

const decide = (decision: 'accept' | 'reject', description: string) =>
  writeCommand(decision, description)
    .argument('<path>', 'the proposal, or the path@rev that you read')
    .option('--rev <number>', 'the revision that you read', toNumber)
    .action(async (path, { data, json, ...rest }) => {
      const input = { path, decision, ...rest };
      printReceipt(
        { json },
        await withWiki({ data }, (wiki) => wiki.call(memory.decideProposal, input)),
      );
    });

export const proposalsCommand = new Command('proposals')
  .description('accept or reject what agents and upkeep have proposed')
  .addCommand(list, { isDefault: true })
  .addCommand(show)
  .addCommand(decide('accept', "apply all of a proposal's changes, or none"))
  .addCommand(decide('reject', 'turn a proposal down'));
