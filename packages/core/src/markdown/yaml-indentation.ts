import { type Event, parseEvents, YAMLException } from 'js-yaml';

const PADDING = ' '.repeat(32);
const REPARSED_CHARACTERS = 4_000_000;

export interface ParsedYaml {
  events: Event[];
  /** The text that the events' offsets refer to. */
  text: string;
  toSourceOffset: (offset: number) => number;
}

/**
 * YAML wants every later line of a `[list]` or a "string" indented, even a closing bracket's, but
 * site generators accept them at the margin and people write them there. Indenting such a line
 * changes no value, so each one that the parser objects to is indented here.
 */
export function parseYaml(source: string): ParsedYaml {
  const paddedAt: number[] = [];
  const toSourceOffset = (offset: number) =>
    offset - PADDING.length * (paddedAt.findLastIndex((at) => at < offset) + 1);
  let text = source;
  let firstError: unknown;
  for (let work = 0; work < REPARSED_CHARACTERS; work += text.length) {
    try {
      return { events: parseEvents(text, {}), text, toSourceOffset };
    } catch (error) {
      firstError ??= error;
      const isIndentation =
        error instanceof YAMLException && error.reason === 'deficient indentation';
      if (!isIndentation || !error.mark) break;
      const at = error.mark.position - error.mark.column;
      if (at >= text.length || at === paddedAt.at(-1)) break;
      paddedAt.push(at);
      text = text.slice(0, at) + PADDING + text.slice(at);
    }
  }
  throw firstError;
}
