import { timeStart } from '../product/mcp.ts';
import { withArgs } from '../product/processes.ts';
import type { Fixture } from './fixture.ts';
import { hookCases } from './hooks.ts';

/** What starts a process of its own and is no operation. `sample` gives milliseconds. */
export interface CommandCase {
  name: string;
  sample(fixture: Fixture): Promise<number>;
}

export const COMMAND_CASES: CommandCase[] = [
  { name: 'start to tools/list', sample: (f) => timeStart(withArgs(f.store.wiki, 'stdio')) },
  {
    name: 'start to first search',
    sample(f) {
      const query = f.keywords();
      return timeStart(withArgs(f.store.wiki, 'stdio'), (wiki) =>
        wiki.call('wiki_search', { query }),
      );
    },
  },
  ...hookCases,
];
