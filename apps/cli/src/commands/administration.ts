import { createInterface } from 'node:readline/promises';
import { Command, Option } from '@commander-js/extra-typings';
import { formatRef, operations, ROLES, WikiError } from '@wiki/core/api';
import { dataCommand, listCommand, toNumber, withExistingWiki, withWiki } from '../command.ts';
import { columns, print, printList, shortTime } from '../output.ts';

const verify = dataCommand(
  'verify',
  "check the database and every revision's hash; status 1 on damage",
).action(async (flags) => {
  const report = await withExistingWiki(flags, (wiki) => wiki.call(operations.verify, {}));
  print(flags, report, ({ revisions, problems }) => [
    ...problems,
    `${revisions} revisions checked, ${problems.length} problem${problems.length === 1 ? '' : 's'}`,
  ]);
  if (report.problems.length > 0) process.exitCode = 1;
});

const reindex = dataCommand(
  'reindex',
  'rebuild search, links, fields and counts from the pages',
).action(async (flags) => {
  print(
    flags,
    await withExistingWiki(flags, (wiki) => wiki.call(operations.reindex, {})),
    ({ pages }) => [`${pages} pages reindexed`],
  );
});

async function requireConsent(question: string): Promise<void> {
  if (!process.stdin.isTTY)
    throw new WikiError('VALIDATION', 'A purge cannot be undone. Add --yes to confirm it.');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new WikiError('VALIDATION', 'Not confirmed. Nothing was purged.');
}

const purge = dataCommand(
  'purge',
  "destroy one old revision's text for good, leaving a record of who and why",
)
  .argument('<path>', 'the page')
  .requiredOption('--rev <number>', 'the revision', toNumber)
  .requiredOption('--reason <text>', 'why; it is kept')
  .option('--yes', 'do not ask first')
  .action((path, { rev, reason, yes, ...flags }) =>
    withWiki(flags, async (wiki) => {
      if (!yes) {
        const target = await wiki.call(operations.purge, { path, rev, reason, dry_run: true });
        await requireConsent(`Destroy the text of ${formatRef(target)} for good?`);
      }
      print(flags, await wiki.call(operations.purge, { path, rev, reason }), (purged) => [
        `${formatRef(purged)} purged. Backups and exports made earlier still hold it.`,
        ...purged.same_text.map(
          (other) =>
            `${formatRef(other)} holds the same text, a credential from it, or a line since removed`,
        ),
      ]);
    }),
  );

const createToken = dataCommand('create', 'create a token and print it, this once')
  .argument('<name>', 'the author of its writes')
  .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
  .option('--prefix <path>', 'limit it to this subtree')
  .action(async (name, { role, prefix, ...flags }) => {
    print(
      flags,
      await withWiki(flags, (wiki) => wiki.call(operations.createToken, { name, role, prefix })),
      ({ token }) => [token],
    );
  });

const listTokens = listCommand('list', 'list tokens').action(async ({ data, json, ...paging }) => {
  printList(
    { json },
    await withWiki({ data }, (wiki) => wiki.call(operations.listTokens, paging)),
    ({ items }) =>
      items.map(({ name, role, prefix, created_at }) =>
        columns(name, role, prefix && `only ${prefix}`, shortTime(created_at)),
      ),
  );
});

const revokeToken = dataCommand('revoke', 'revoke a token at once')
  .argument('<name>', "the token's name")
  .action(async (name, flags) => {
    print(
      flags,
      await withWiki(flags, (wiki) => wiki.call(operations.revokeToken, { name })),
      (token) => [`${token.name} revoked`],
    );
  });

const token = new Command('token')
  .description('manage access tokens')
  .addCommand(createToken)
  .addCommand(listTokens)
  .addCommand(revokeToken);

export const administrationCommands = [verify, reindex, token, purge];
