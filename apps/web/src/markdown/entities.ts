// Stands in for the `entities` package in markdown-it (see vite.config.ts). Its table of names is a
// tenth of the first load, and few pages use more than these.
const COMMON = new Map(
  Object.entries({ '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&nbsp;': '\u00a0' }),
);

let decodeAny: ((entity: string) => string) | undefined;

export const decodeHTMLStrict = (entity: string): string =>
  COMMON.get(entity) ?? decodeAny?.(entity) ?? entity;

/** Must finish before the text is parsed. */
export async function loadEntitiesOf(text: string): Promise<void> {
  if (text.match(/&[a-z][a-z\d]{1,31};/gi)?.some((entity) => !COMMON.has(entity))) {
    decodeAny = (await import('entities/decode')).decodeHTMLStrict;
  }
}
