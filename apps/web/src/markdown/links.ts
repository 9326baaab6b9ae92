import type { Input, Output } from '../api/client.ts';
import { urls } from '../shell/urls.ts';

type Written = Input<'resolveLinks'>['links'][number];
type Target = Output<'resolveLinks'>['targets'][number];

/** One destination as it was written, and every link that names it. */
export interface PageLink {
  written: Written;
  uses: { element: HTMLAnchorElement; hash: string }[];
}

/**
 * Finds the links to other pages. Until the server has said where they lead, each is taken at its
 * word.
 */
export function collectLinks(fragment: ParentNode, path: string): PageLink[] {
  const links = new Map<string, PageLink>();
  for (const element of fragment.querySelectorAll<HTMLAnchorElement>('a[href]')) {
    const href = element.getAttribute('href') ?? '';
    if (/^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(href)) {
      element.rel = 'noopener noreferrer';
      continue;
    }
    const wiki = element.dataset.wiki;
    const target = wiki ?? href.replace(/[#?].*/s, '');
    if (target === '') continue;
    const hash = /#.+/s.exec(href)?.[0] ?? '';
    const key = `${wiki === undefined} ${target}`;
    const link = links.get(key) ?? { written: { wiki: wiki !== undefined, target }, uses: [] };
    links.set(key, link);
    link.uses.push({ element, hash });
    const folder = target.startsWith('/') ? '/p' : urls.page(path).replace(/[^/]*$/, '');
    element.href = (wiki ? urls.page(wiki) : folder + target) + hash;
  }
  return [...links.values()];
}

export function pointLink({ written, uses }: PageLink, target: Target): void {
  for (const { element, hash } of uses) {
    const outside = !target || /^\.\.(?:\/|$)/.test(target.path);
    element.classList.toggle('missing', outside || target.broken);
    if (outside) {
      element.removeAttribute('href');
      element.title = `${written.target} is not stored in the wiki`;
      continue;
    }
    element.href = urls.page(target.path) + hash;
    if (target.broken) element.title = `${target.path} does not exist yet`;
    else if (element.title.endsWith('does not exist yet')) element.removeAttribute('title');
  }
}
