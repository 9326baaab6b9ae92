import { temporaryWiki } from '../../testing/index.ts';

export async function wikiOf(pages, options = {}) {
  const wiki = await temporaryWiki(options);
  await wiki.importPages({
    pages: Object.entries(pages).map(([path, content]) => ({ path, content })),
  });
  return wiki;
}

export const paths = async (wiki, query, rest = {}) =>
  (await wiki.search({ query, ...rest })).items.map((hit) => hit.path);

export const filler = (words) => 'Ordinary filler prose goes here. '.repeat(words / 5);
