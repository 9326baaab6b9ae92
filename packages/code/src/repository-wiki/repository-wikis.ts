import { type Actor, LIMITS, type ParsedInputOf } from '@wiki/core/api';
import { systemCode } from '@wiki/core/extend';
import { withoutCredentials } from './address.ts';
import { type Envelope, firstMeta, type Meta, type repositoryWikiOperations } from './api.ts';
import { cutStructure, cutText, type Part, type Room } from './cut.ts';
import { localSources } from './local/source.ts';
import type { RepositoryWikiOptions } from './options.ts';
import { shortened } from './prose.ts';
import { remoteSources } from './remote/source.ts';
import { findSection, readUpTo, topicList } from './sections.ts';
import { chooseTarget } from './target.ts';
import { Failure, type WikiSource } from './wiki.ts';

type Operations = typeof repositoryWikiOperations;
type Input<Name extends keyof Operations> = ParsedInputOf<Operations[Name]>;
type Request = Input<'readWikiContents'> & { query?: string };

const NAME_CHARACTERS = 1000;
/** What is left of an MCP result's 20,000 characters after the envelope's fixed fields. */
const ENVELOPE_CHARACTERS = 19_700;

export type RepositoryWikis<Who extends { actor: Actor }> = ReturnType<typeof repositoryWikis<Who>>;

export function repositoryWikis<Who extends { actor: Actor }>(options: RepositoryWikiOptions<Who>) {
  const { settings } = options;
  const local = localSources(options.cacheDir, options.answer);
  const remote = remoteSources(settings);

  async function open(context: Who, request: Request, meta: Meta): Promise<WikiSource> {
    const reach = {
      directory: context.actor.directory,
      checkouts: await options.checkouts(context),
    };
    const target = await chooseTarget(request.repo_url.trim(), request.source, reach);
    meta.source = target.source;
    if (target.source !== 'local') return remote.open(target.source, target.address);
    const { name, root } = target;
    return local(name, root, await options.notes(context, { name, directory: root }));
  }

  async function reply<Data>(
    context: Who,
    request: Request,
    produce: (source: WikiSource, meta: Meta, room: () => Room) => Promise<Part<Data>>,
  ): Promise<Envelope<Data>> {
    const started = performance.now();
    const repo_url = shortened(withoutCredentials(request.repo_url), NAME_CHARACTERS);
    const echo = { repo_url, ...(request.query === undefined ? {} : { query: request.query }) };
    const meta = firstMeta();
    const room = () => ({
      characters: settings.replyCharacters,
      escaped: ENVELOPE_CHARACTERS - JSON.stringify([echo, meta]).length,
    });
    try {
      refuseMalformed(request);
      const { data, next } = await produce(await open(context, request, meta), meta, room);
      meta.char_count = (typeof data === 'string' ? data : JSON.stringify(data)).length;
      if (next !== undefined) {
        meta.truncated = true;
        meta.next_offset = next;
        meta.note = `This is only a part. Repeat the call with offset ${next} to go on.`;
      }
      return { status: 'ok', data, ...echo, meta };
    } catch (error) {
      const { code, message } = error instanceof Failure ? error : unexpected(error, context.actor);
      return { status: 'error', code, message, repo_url, meta };
    } finally {
      meta.elapsed_ms = Math.round(performance.now() - started);
    }
  }

  return {
    topics: (context: Who, input: Input<'listCodeWikiTopics'>) =>
      reply(context, input, async (source, meta, room) =>
        cutText(topicList(await source.wiki(meta)), input.offset ?? 0, room()),
      ),
    structure: (context: Who, input: Input<'readWikiStructure'>) =>
      reply(context, input, async (source, meta, room) =>
        cutStructure(await source.wiki(meta), input.offset ?? 0, room()),
      ),
    contents: (context: Who, input: Input<'readWikiContents'>) =>
      reply(context, input, async (source, meta, room) => {
        const { section_title: title, offset = 0 } = input;
        const wiki = await source.wiki(meta);
        if (!title?.trim()) {
          return cutText(
            await readUpTo(wiki.sections, offset + settings.replyCharacters),
            offset,
            room(),
          );
        }
        const { section, others } = findSection(wiki, title, settings.partialTitles);
        meta.section = section.title;
        if (others.length > 0) meta.other_sections = others;
        return cutText(await section.read(), offset, room());
      }),
    search: (context: Who, input: Input<'searchCodeWiki'>) =>
      reply(context, input, async (source, meta, room) =>
        cutText(await source.ask(input.query.trim(), meta), input.offset ?? 0, room()),
      ),
    close: remote.close,
  };
}

function refuseMalformed({ repo_url, query, section_title = '' }: Request) {
  const refuse = (message: string) => {
    throw new Failure('VALIDATION', message);
  };
  if (repo_url.length > NAME_CHARACTERS) refuse(`repo_url is over ${NAME_CHARACTERS} characters.`);
  if (!repo_url.trim()) refuse('repo_url is empty. Give a path, a name, a URL or owner/repo.');
  if (/[\p{Cc}\p{Cs}]/u.test(repo_url.trim())) refuse('repo_url holds a control character.');
  if (section_title.length > NAME_CHARACTERS)
    refuse(`section_title is over ${NAME_CHARACTERS} characters.`);
  if (query?.trim() === '') refuse('query is empty. Ask a question or give a name to look for.');
  if ((query?.length ?? 0) > LIMITS.queryCharacters) {
    refuse(`query is over ${LIMITS.queryCharacters} characters. Shorten it.`);
  }
}

/** What the disk or git says names paths, which only a caller on this machine may see. */
function unexpected(error: unknown, actor: Actor): Failure {
  const reason = error instanceof Error ? error.message : String(error);

  const told = actor.directory
    ? `: ${shortened(reason, 500)}`
    : ` (${systemCode(error) || 'unexpected failure'}). Make the same call on the server for details.`;
  return new Failure('INTERNAL', `The repository could not be read${told}`);
}
