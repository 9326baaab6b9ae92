import { Argument, Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { formatRef, WikiError } from '@wiki/core/api';
import { memoryOperations as memory, RECORD_TYPES } from '@wiki/memory/api';
import { workspaceContext, writeInWorkspace } from '@wiki/memory/workspace';
import { collect, dataCommand, listCommand, toNumber, withWiki, writeCommand } from '../command.ts';
import { columns, print, printList, shortTime } from '../output.ts';
import { proposalsCommand } from './memory-proposals.ts';
import { repoCommand } from './memory-repositories.ts';
import { printReceipt, REPO_OPTION, recordLine, withRepository } from './memory-shared.ts';

const context = dataCommand('context', 'print what an agent is told when it starts here')
  .option(...REPO_OPTION)
  .option('--branch <name>', 'whose handoff to show (default: the current branch)')
  .option('--budget <characters>', 'at most this long', toNumber)
  .action((flags) =>
    withWiki(flags, async (wiki) => {
      const { repo, branch, budget } = flags;
      print(flags, await workspaceContext(wiki, { repo, branch, budget }), ({ text }) =>
        text.split('\n'),
      );
    }),
  );

const typeArgument = () => new Argument('<type>', 'the type of record').choices(RECORD_TYPES);

const listRecords = listCommand('list', 'list records of one type, last changed first')
  .addArgument(typeArgument())
  .option(...REPO_OPTION)
  .option('--status <status>', 'only those with this status; may be repeated', collect)
  .action((type, { status, limit, cursor, ...flags }) =>
    withRepository(flags, async (wiki, repo) => {
      const list = await wiki.call(memory.listRecords, { repo, type, status, limit, cursor });
      printList(flags, list, ({ items }) => items.map(recordLine));
    }),
  );

const addRecord = writeCommand('add', 'add a record')
  .addArgument(typeArgument())
  .argument('<title>', 'its title')
  .argument('[content]', 'its text')
  .option(...REPO_OPTION)
  .option('--field <name=value>', 'a field of its frontmatter; may be repeated', collect)
  .option('--propose', 'leave it in the inbox to be accepted')
  .action((type, title, content, { field = [], propose, author, comment, ...flags }) =>
    withWiki(flags, async (wiki) => {
      const input = { type, title, content, fields: fieldsOf(field), propose, author, comment };
      const receipt = await writeInWorkspace(wiki, flags.repo, (repo, branch) =>
        wiki.call(memory.addRecord, { ...input, repo, branch }),
      );
      printReceipt(flags, receipt);
    }),
  );

function fieldsOf(pairs: string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (!name) throw new WikiError('VALIDATION', '--field takes name=value, such as priority=1.');
      return [name, value];
    }),
  );
}

const setStatus = writeCommand('status', "change a record's status")
  .argument('<path>', 'the record')
  .argument('<status>', 'its new status')
  .option('--note <text>', 'add this to the page')
  .action(async (path, status, { data, json, ...rest }) => {
    printReceipt(
      { json },
      await withWiki({ data }, (wiki) => wiki.call(memory.setStatus, { path, status, ...rest })),
    );
  });

const adopt = writeCommand('adopt', 'turn the ADRs in an imported folder into decisions')
  .argument('<path>', 'the folder in the wiki')
  .option(...REPO_OPTION)
  .option('--dry-run', 'only say what would become of each page')
  .action((from, { dryRun, author, comment, ...flags }) =>
    withRepository(flags, async (wiki, repo) => {
      const report = await wiki.call(memory.adoptDecisions, {
        repo,
        from,
        dry_run: dryRun,
        author,
        comment,
      });
      print(flags, report, ({ adopted, left_out }) => [
        ...adopted.map((page) => columns(`${page.from} -> ${page.path}`, page.status)),
        ...left_out.map((page) => `left out ${page.path}: ${page.reason}`),
        `${adopted.length} ${dryRun ? 'would be adopted' : 'adopted'}, ${left_out.length} left out`,
      ]);
    }),
  );

const records = new Command('records')
  .description('goals, tasks, decisions and the other records')
  .addCommand(listRecords, { isDefault: true })
  .addCommand(addRecord)
  .addCommand(setStatus)
  .addCommand(adopt);

const dueReviews = listCommand('list', 'list the concepts that are due')
  .option(...REPO_OPTION)
  .action(({ limit, cursor, ...flags }) =>
    withRepository(flags, async (wiki, repo) => {
      printList(flags, await wiki.call(memory.listReviews, { repo, limit, cursor }), ({ items }) =>
        items.map((card) => columns(formatRef(card), `due ${shortTime(card.due)}`, card.title)),
      );
    }),
  );

const rate = dataCommand('rate', 'say how well you recalled a concept')
  .argument('<path>', 'the concept')
  .argument('<rating>', '1 again, 2 hard, 3 good, 4 easy', toNumber)
  .action(async (path, rating, flags) => {
    const review = await withWiki(flags, (wiki) =>
      wiki.call(memory.submitReview, { path, rating }),
    );
    print(flags, review, ({ due }) => [`${formatRef(review)} next due ${shortTime(due)}`]);
  });

const reviews = new Command('reviews')
  .description('review concepts at growing intervals')
  .addCommand(dueReviews, { isDefault: true })
  .addCommand(rate);

const upkeep = dataCommand(
  'upkeep',
  'run the weekly jobs now: propose a digest, consolidations and archiving',
)
  .option('--repo <name>', 'only this repository (default: all)')
  .action(async (flags) => {
    const report = await withWiki(flags, (wiki) =>
      wiki.call(memory.runUpkeep, { repo: flags.repo }),
    );
    print(flags, report, ({ proposals }) =>
      proposals.length > 0
        ? proposals.map((page) => columns(formatRef(page), page.title))
        : ['Nothing to propose.'],
    );
  });

export const memoryCommands: CommandUnknownOpts[] = [
  context,
  records,
  proposalsCommand,
  reviews,
  upkeep,
  repoCommand,
];
