import {
  anchorOperations,
  type CheckedNote,
  describeNote,
  describeTotals,
  describeVerdict,
  hasDrifted,
} from '@wiki/code/anchors/api';
import { type Caller, formatRef, type InputOf, WikiError } from '@wiki/core/api';
import { withWiki, writeCommand } from '../command.ts';
import { print, warn } from '../output.ts';

const { checkAnchors, confirmAnchors } = anchorOperations;

async function checkAll(wiki: Caller, input: InputOf<typeof checkAnchors>) {
  // As a reader, so that a CI job's clone is not registered.
  const next = (cursor?: string) =>
    wiki.as({ role: 'reader' }).call(checkAnchors, { ...input, cursor, limit: 1000 });
  let list = await next();
  const { items, totals } = list;
  while (list.next_cursor !== null) {
    list = await next(list.next_cursor);
    items.push(...list.items);
  }
  return { items, totals };
}

/** Code that is here but has no fingerprint. Known drift is confirmed one page at a time. */
const onlyUnknown = ({ anchors }: CheckedNote): boolean =>
  anchors.some(({ state, file }) => state === 'unknown' && file) && !anchors.some(hasDrifted);

const escaped = (text: string, special: RegExp) => text.replace(special, encodeURIComponent);

/** GitHub's workflow commands. A note's text must not end one or start another. */
function annotations(note: CheckedNote): string[] {
  return note.anchors.flatMap((verdict) => {
    if (verdict.state === 'fresh') return [];
    const { file, line, diff } = verdict;
    const properties = Object.entries({ file, line, title: note.title })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
    const message = [`${formatRef(note)}: ${describeVerdict(verdict)}`, diff ?? []].flat();
    const level = hasDrifted(verdict) ? 'error' : 'notice';
    return `::${level} ${properties.join(',')}::${escaped(message.join('\n'), /[%\r\n]/g)}`;
  });
}

const check = writeCommand('check', 'find notes whose code changed or vanished (then status 1)')
  .argument('[path]', "one page or subtree (default: all of this repository's notes)")
  .option('--repo <name>', 'the repository (default: the checkout you are in)')
  .option('--since <ref>', 'only code touched since this branch left that git revision')
  .option('--github', 'print GitHub Actions annotations')
  .option('--confirm', 'say that the page at path still holds for the code as it is')
  .option(
    '--confirm-unknown',
    'first confirm the pages with no fingerprints yet, as after an import',
  )
  .action((path, { repo, since, github, confirm, confirmUnknown, author, comment, ...flags }) =>
    withWiki(flags, async (wiki) => {
      if (confirm) {
        if (path === undefined)
          throw new WikiError('VALIDATION', '--confirm needs the path of the page you verified.');
        const page = await wiki.call(confirmAnchors, { path, repo, author, comment });
        warn(page.warnings);
        return print(flags, page, () => [`${formatRef(page)} confirmed`]);
      }
      if (confirmUnknown) {
        for (const note of (await checkAll(wiki, { path, repo })).items.filter(onlyUnknown)) {
          const confirming = { path: note.path, base_rev: note.rev, repo, author, comment };
          warn((await wiki.call(confirmAnchors, confirming)).warnings);
        }
      }
      const report = await checkAll(wiki, { path, repo, since });
      const worthShowing = (note: CheckedNote) =>
        path !== undefined || note.anchors.some(({ state }) => state !== 'fresh');
      print(flags, report, ({ items, totals }) => [
        ...items
          .filter(worthShowing)
          .flatMap((note) => (github ? annotations(note) : describeNote(note, Infinity))),
        describeTotals(totals) ||
          (since ? `No anchored code was touched since ${since}.` : 'No active note has anchors.'),
      ]);
      if (report.items.some((note) => note.anchors.some(hasDrifted))) process.exitCode = 1;
    }),
  );

export const checkCommands = [check];
