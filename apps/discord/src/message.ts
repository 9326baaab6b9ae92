import { formatRef, type Ref } from '@wiki/core/api';

const MESSAGE_CHARACTERS = 2000;

/** Stored text on one line, with nothing that Discord would read as markup, a link's label or a mention. */
export function plain(text: string, characters = 200): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const cut = line.length > characters ? `${line.slice(0, characters).toWellFormed()}…` : line;
  return cut.replace(/[\\*_~`|[\]<>#]/g, '\\$&').replace(/@(?=everyone|here)/g, '@\u200b');
}

export const reference = (page: Ref): string => plain(formatRef(page), 530);

/** As many whole entries as one message holds. */
export function message([first = '', ...rest]: string[]): string {
  let text = first;
  for (const entry of rest) {
    if (text.length + entry.length + 3 > MESSAGE_CHARACTERS) return `${text}\n…`;
    text += `\n${entry}`;
  }
  return text;
}
