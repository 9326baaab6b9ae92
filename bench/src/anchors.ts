import { resolve } from 'node:path';
import { type AnchorState, hasDrifted, type Verdict } from '@wiki/code/anchors/api';
import { type Sampled, subjectOf } from './anchors-subject.ts';
import { cleanUp } from './cleanup.ts';

// Replays a JavaScript or TypeScript repository: anchors symbols at old commits, and compares the
// verdicts of `wiki check` at later ones with Babel's. Usage: anchors.ts REPOSITORY

const SYMBOLS = 500;
/** Shares of the history. */
const STARTS = [0.4, 0.6, 0.8];
const DISTANCES = [10, 30, 100, 300, Number.POSITIVE_INFINITY];

type Subject = Awaited<ReturnType<typeof subjectOf>>;
type Truth = 'same' | 'moved' | 'changed' | 'gone';

const ownName = (name: string) => JSON.stringify(name.split('.').at(-1));

/** Babel's verdict. Code may have moved with its file, by git, or to where the product says. */
function truthOf(
  subject: Subject,
  { file, name, code }: Sampled,
  renamed: string | undefined,
  { now }: Verdict,
): Truth | undefined {
  const here = subject.symbolsIn(file);
  if (!here) return undefined;
  if (here.has(name)) return here.get(name) === code ? 'same' : 'changed';
  const places = [`${renamed ?? file}#${name}`, now ?? []].flat().map((place) => place.split('#'));
  const found = places.flatMap(([path = '', symbol = '']) => {
    const there = subject.symbolsIn(path)?.get(symbol);
    return there?.replaceAll(ownName(symbol), ownName(name)) ?? [];
  });
  if (found.includes(code)) return 'moved';
  return found.length > 0 ? 'changed' : 'gone';
}

async function replay(repository: string, share: number) {
  const subject = await subjectOf(repository);
  const { commits } = subject;
  const start = Math.floor(commits.length * share);
  subject.checkOut(commits[start]);
  const sample = subject.anchor(SYMBOLS);
  const stops = new Set(DISTANCES.map((ahead) => Math.min(start + ahead, commits.length - 1)));
  const outcomes: { truth: Truth | undefined; state: AnchorState }[] = [];
  for (const stop of stops) {
    subject.checkOut(commits[stop]);
    const range = `${commits[start]}..HEAD`;
    const renames = subject
      .git('diff', '-M', '--diff-filter=R', '--name-status', range)
      .split('\n');
    const renamed = new Map(renames.map((line) => [line.split('\t')[1], line.split('\t')[2]]));
    const verdicts = new Map(
      subject.check().flatMap((note) => note.anchors.map((verdict) => [verdict.anchor, verdict])),
    );
    for (const symbol of sample) {
      const verdict = verdicts.get(`${symbol.file}#${symbol.name}`);
      if (!verdict) throw new Error(`${symbol.file}#${symbol.name} was not checked.`);
      const truth = truthOf(subject, symbol, renamed.get(symbol.file), verdict);
      outcomes.push({ truth, state: verdict.state });
      if (truth && hasDrifted(verdict) !== (truth === 'changed' || truth === 'gone')) {
        const commitsMeant = `${commits[start]?.slice(0, 8)}..${commits[stop]?.slice(0, 8)}`;
        console.log(`${commitsMeant} ${verdict.anchor}: Babel ${truth}, wiki ${verdict.state}`);
      }
    }
  }
  return outcomes;
}

const [repository] = process.argv.slice(2);
if (!repository) throw new Error('Name the folder of a git repository.');
try {
  const outcomes = [];
  for (const share of STARTS) outcomes.push(...(await replay(resolve(repository), share)));
  const table: Record<string, Record<string, number>> = {};
  for (const { truth = 'unreadable', state } of outcomes)
    table[truth] = { ...table[truth], [state]: (table[truth]?.[state] ?? 0) + 1 };
  console.table(table);
  const rates = { Caught: ['changed', 'gone'], 'False alarms': ['same', 'moved'] };
  for (const [label, truths] of Object.entries(rates)) {
    const cases = outcomes.filter(({ truth }) => truth && truths.includes(truth));
    const alarms = cases.filter(hasDrifted).length;
    console.log(
      `${label}: ${alarms} of ${cases.length} (${((100 * alarms) / cases.length).toFixed(2)}%)`,
    );
  }
} finally {
  await cleanUp();
}
