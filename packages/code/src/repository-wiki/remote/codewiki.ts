import * as z from 'zod';
import { type Address, webUrl } from '../address.ts';
import { blocks, code, some } from '../prose.ts';
import { type Driver, notIndexed, type Request, sectionsOf, unknownReply } from './driver.ts';
import { guardedFetch } from './http.ts';

// The site has no public API. These are the calls that its own page makes, with positional fields.
const NAME = 'CodeWiki';
const ENDPOINT = '/_/BoqAngularSdlcAgentsUi/data/batchexecute';
const WIKI_CALL = 'VSX6ub';
const ASK_CALL = 'EgIxfe';
const PREFIX = ")]}'";

const list = z.array(z.unknown());
const optionalText = z.string().nullish();

const sectionSchema = list
  .transform(([title, level, summary, paths, older, markdown]): unknown => ({
    title,
    level,
    summary,
    paths,
    markdown: markdown || older,
  }))
  .pipe(
    z.object({
      title: z.string(),
      level: z.int().nullish(),
      summary: optionalText,
      paths: z.array(z.string()).catch([]),
      markdown: optionalText,
    }),
  );

const wikiSchema = z.tuple(
  [z.tuple([list.nullable(), z.array(sectionSchema).nullish()], z.unknown())],
  z.unknown(),
);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw unknownReply(NAME, 'malformed JSON');
  }
}

async function call(
  { baseUrl, address, signal }: Request,
  id: string,
  args: unknown[],
): Promise<unknown> {
  const url = new URL(baseUrl.replace(/\/+$/, '') + ENDPOINT);
  const sourcePath = webUrl(address).replace('https:/', '');
  url.search = new URLSearchParams({ rpcids: id, rt: 'c', 'source-path': sourcePath }).toString();
  const body = new URLSearchParams({
    'f.req': JSON.stringify([[[id, JSON.stringify(args), null, 'generic']]]),
  });
  const response = await guardedFetch(NAME, url, { method: 'POST', body, signal });
  const text = (await response.text()).trimStart();
  if (!response.ok) throw unknownReply(NAME, `HTTP ${response.status}`);
  if (!text.startsWith(PREFIX)) throw unknownReply(NAME, 'not an RPC reply');

  const lines = text.slice(PREFIX.length).split('\n');
  const frames = lines.filter((line) => line.startsWith('[')).flatMap(parseJson);
  const frame = frames.filter(Array.isArray).find(([kind, of]) => kind === 'wrb.fr' && of === id);
  if (!frame) throw unknownReply(NAME, 'no result for the call');
  const payload = typeof frame[2] === 'string' ? parseJson(frame[2]) : frame[2];
  if (payload === null) throw notIndexed(NAME, address);
  return payload;
}

/** Links to code come as `/owner/repo/path`, which leads nowhere outside the site. */
function withAbsoluteLinks(markdown: string, address: Address, commit = 'HEAD'): string {
  const view = address.host === 'bitbucket.org' ? 'src' : 'blob';
  const start = `/${address.path}/`.toLowerCase();
  return markdown.replace(/(?<=\]\()\/[^)\s]+/g, (link) =>
    link.toLowerCase().startsWith(start)
      ? `${webUrl(address)}/${view}/${commit}/${link.slice(start.length)}`
      : link,
  );
}

export const codewiki: Driver = {
  name: NAME,

  async wiki(request) {
    const { address } = request;
    const { data } = wikiSchema.safeParse(await call(request, WIKI_CALL, [webUrl(address)]));
    if (!data) throw unknownReply(NAME, 'the wiki is not laid out as expected');
    const [[about, sections]] = data;
    if (!sections?.length) throw notIndexed(NAME, address);
    if (!sections.some(({ markdown }) => markdown))
      throw unknownReply(NAME, 'sections without text');
    const commit = z
      .string()
      .regex(/^[0-9a-f]{7,64}$/)
      .safeParse(about?.[1]).data;
    const pages = sections.map(({ title, level, summary, paths, markdown }) => ({
      title,
      level: level ?? 1,
      summary: summary ?? undefined,
      markdown: blocks(
        withAbsoluteLinks(markdown || summary || '', address, commit),
        paths.length > 0 ? `Sources: ${some(paths.map(code), 20)}` : '',
      ),
    }));
    return { title: address.path, commit, sections: sectionsOf(pages) };
  },

  async ask(request, question) {
    const args = [[[question, 'user']], [null, webUrl(request.address)]];
    const answer = list.safeParse(await call(request, ASK_CALL, args)).data?.[0];
    if (typeof answer !== 'string') throw unknownReply(NAME, 'the answer is not text');
    return withAbsoluteLinks(answer, request.address);
  },
};
