import type { Structure } from './api.ts';
import { Failure, type Wiki } from './wiki.ts';

/** How much one reply may hold, as text and once it is escaped as JSON. */
export interface Room {
  characters: number;
  escaped: number;
}

export interface Part<Data> {
  data: Data;
  next: number | undefined;
}

function refusePastEnd(offset: number, length: number) {
  if (offset === 0 || offset < length) return;
  throw new Failure(
    'VALIDATION',
    `offset ${offset} is past the end (${length}). Start again without one.`,
  );
}

/** Parts end at a line where they can, and joined together they are the whole text. */
export function cutText(text: string, offset: number, room: Room): Part<string> {
  refusePastEnd(offset, text.length);
  let length = room.characters;
  while (length > 2 && JSON.stringify(text.slice(offset, offset + length)).length > room.escaped) {
    length = Math.floor(length * 0.9);
  }
  let end = offset + length;
  if (end >= text.length) return { data: text.slice(offset), next: undefined };
  const lineEnd = text.lastIndexOf('\n', end - 1) + 1;
  if (lineEnd > offset + length / 2) end = lineEnd;
  else if (!text.slice(end - 1, end).isWellFormed() && text.slice(end - 1, end + 1).isWellFormed())
    end--;
  return { data: text.slice(offset, end), next: end };
}

/** Here an offset counts sections. */
export function cutStructure(wiki: Wiki, offset: number, room: Room): Part<Structure> {
  refusePastEnd(offset, wiki.sections.length);
  const data: Structure = { title: wiki.title, sections: [] };
  let left = Math.min(room.characters, room.escaped) - JSON.stringify(data).length;
  for (const { title, level } of wiki.sections.slice(offset)) {
    left -= JSON.stringify({ title, level }).length + 1;
    if (left < 0 && data.sections.length > 0) return { data, next: offset + data.sections.length };
    data.sections.push({ title, level });
  }
  return { data, next: undefined };
}
