import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../cleanup.ts';
import { times } from '../corpus/random.ts';
import { run, withArgs } from '../product/processes.ts';
import { anchored, anchoredFile } from './anchors.ts';
import type { CommandCase } from './commands.ts';
import type { Fixture } from './fixture.ts';
import { remembered } from './memory.ts';

/** A conversation of 100 turns. It begins now, or an earlier handoff would count as its own. */
async function transcript(f: Fixture) {
  const timestamp = new Date().toJSON();
  const entry = (type: string) =>
    `${JSON.stringify({ type, timestamp, message: { content: f.text(500) } })}\n`;
  const transcript_path = join(temporaryFolder(), 'transcript.jsonl');
  writeFileSync(transcript_path, times(100, () => entry('user') + entry('assistant')).join(''));
  return { transcript_path };
}

const gaveContext = async (_: Fixture, stdout: string) => /@\d/.test(stdout);

async function leftHandoff(f: Fixture, _: string, since: string): Promise<boolean> {
  const [last] = (await f.call('listChanges', { order: 'newest', limit: 1 })).items;
  return last?.via === 'hook' && last.time >= since;
}

/** A hook's status is always 0, so something else has to show that it did its work. */
const hook = (
  name: string,
  worked: typeof leftHandoff,
  event: (f: Fixture) => Promise<object>,
): CommandCase => ({
  name: `hook ${name}`,
  async sample(f) {
    await remembered(f);
    const { wiki } = f.store;
    const stdin = JSON.stringify({ session_id: f.name(), cwd: wiki.cwd, ...(await event(f)) });
    const since = new Date().toJSON();
    const started = performance.now();
    const { stdout, stderr } = await run(withArgs(wiki, 'hook', name), stdin);
    const ms = performance.now() - started;
    if (await worked(f, stdout, since)) return ms;
    throw new Error(`hook ${name} did nothing. It said: ${stderr}${stdout}`);
  },
});

export const hookCases = [
  hook('session-start', gaveContext, async () => ({ source: 'startup' })),
  hook('pre-edit', gaveContext, async (f) => {
    await anchored(f);
    return { tool_name: 'Edit', tool_input: { file_path: anchoredFile(f) } };
  }),
  hook('stop', leftHandoff, transcript),
  hook('session-end', leftHandoff, transcript),
];
