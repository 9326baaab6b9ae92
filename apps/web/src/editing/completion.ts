import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { api } from '../api/client.ts';
import { findPages } from '../search/find-pages.ts';
import { urls } from '../shell/urls.ts';

/** Pages after `[[` or `](`, and a page's headings after `[[page#`. */
export async function completeLink(
  context: CompletionContext,
  path: string,
): Promise<CompletionResult | null> {
  const before = context.matchBefore(/\[\[[^[\]|]*|\]\([^()\s:#]*/);
  if (!before) return null;
  const wiki = before.text.startsWith('[[');
  const typed = before.text.slice(2);
  const closing = wiki ? ']]' : ')';
  const aborter = new AbortController();
  context.addEventListener('abort', () => aborter.abort(), { onDocChange: true });

  const option = (label: string, detail: string, text: string): Completion => ({
    label,
    detail,
    apply(view, _completion, from, to) {
      const closed = view.state.sliceDoc(to, to + closing.length) === closing;
      view.dispatch({
        changes: { from, to: closed ? to + closing.length : to, insert: text + closing },
        selection: { anchor: from + text.length + closing.length },
        userEvent: 'input.complete',
      });
    },
  });

  try {
    const hash = typed.indexOf('#');
    if (hash >= 0) {
      const headings = await headingsOf(path, typed.slice(0, hash));
      return {
        from: before.from + hash + 3,
        options: headings.map(({ text }) => option(text, '', text)),
      };
    }
    const pages = await findPages(typed.replace(/^\//, ''), aborter.signal);
    const options = pages
      .filter((page) => !wiki || !/[[\]|#`]/.test(page.path))
      .map((page) => option(page.title, page.path, wiki ? page.path : rootedUrl(page.path)));
    return { from: before.from + 2, options, filter: false };
  } catch {
    // Without suggestions the link can still be typed.
    return null;
  }
}

const rootedUrl = (path: string) =>
  urls.page(path).slice('/p'.length).replaceAll('(', '%28').replaceAll(')', '%29');

async function headingsOf(source: string, target: string) {
  const links = [{ wiki: true, target }];
  const path = target
    ? (await api.call('resolveLinks', { path: source, links })).targets[0]?.path
    : source;
  return path ? (await api.call('getOutline', { path })).items : [];
}
