import { unreadable } from '../config-files/config-file.ts';
import {
  jsonAt,
  missingJson,
  removeJson,
  removeJsonIfEmpty,
  setJson,
} from '../config-files/json-edits.ts';
import { HOOKS, type HookKind } from '../hooks/protocol.ts';
import type { Entry } from './entry.ts';
import { type Launch, shellCommandOf } from './launch.ts';

/** A backstop behind the hooks' own deadlines. It also lifts SessionEnd's budget of 1.5 s. */
const TIMEOUT_SECONDS = 10;

const KINDS: [string, HookKind][] = Object.entries(HOOKS);

function groupsOf(text: string, event: string): unknown[] {
  const groups = jsonAt(text, ['hooks', event]) ?? [];
  if (!Array.isArray(groups)) throw unreadable(`"hooks.${event}" is not a list`);
  return groups;
}

/** Every command that runs this hook of wiki's, with the launch that it came from if setup wrote it. */
function installed(text: string, name: string, event: string, known: Launch[]) {
  const byHand = new RegExp(String.raw`\bwiki(\.js)?['"]?\s+hook\s+${name}\b`);
  return groupsOf(text, event).flatMap((group, groupIndex) => {
    const { hooks } = Object(group);
    return (Array.isArray(hooks) ? hooks : []).flatMap((hook, index) => {
      const { command, args = [] } = Object(hook);
      const launch = known.find((each) => shellCommandOf(each, 'hook', name) === command);
      if (!launch && !byHand.test([command, args].flat().join(' '))) return [];
      return [{ group: ['hooks', event, groupIndex], index, launch }];
    });
  });
}

/** Claude Code's hooks. One that a person installed is neither doubled nor removed. */
export const hooksEntry = (name: string, file: string): Entry => ({
  name,
  file,
  what: 'the hooks',
  find(text, known) {
    const found = KINDS.flatMap(([hook, { event }]) => installed(text, hook, event, known));
    const ours = found.flatMap(({ launch }) => launch ?? []);
    return ours.length === 0 && found.length >= KINDS.length ? 'foreign' : ours;
  },
  add: (original, launch, known) =>
    KINDS.reduce((text, [hook, { event, matcher }]) => {
      const command = shellCommandOf(launch, 'hook', hook);
      const [found] = installed(text, hook, event, [launch, ...known]);
      if (!found) {
        const group = { matcher, hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }] };
        return setJson(text, ['hooks', event, groupsOf(text, event).length], group);
      }
      if (!found.launch || found.launch === launch) return text;
      return setJson(text, [...found.group, 'hooks', found.index, 'command'], command);
    }, original),
  remove(original, known) {
    let text = original;
    for (const [hook, { event }] of KINDS) {
      for (const { group, index, launch } of installed(text, hook, event, known).toReversed()) {
        if (!launch) continue;
        text = removeJson(text, [...group, 'hooks', index]);
        const emptied = removeJsonIfEmpty(text, [...group, 'hooks']) !== text;
        if (emptied) text = removeJson(text, group);
      }
    }
    return text;
  },
  missing: (text) => KINDS.flatMap(([, { event }]) => missingJson(text, ['hooks', event])),
  switchedOff: (text) =>
    jsonAt(text, ['disableAllHooks']) === true ? 'disableAllHooks is set there' : undefined,
});
