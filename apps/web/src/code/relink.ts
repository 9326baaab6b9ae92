import { parseRef } from '@wiki/core/api';
import { decode, urls } from '../shell/urls.ts';
import { codeUrl, type Sections } from './local-wiki.ts';

const OUTSIDE = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;

/**
 * Links a section's text to the rest of its repository's wiki: a document's relative links, and
 * the files, modules and notes that generated text names in code spans.
 */
export function relinker(repo: string, current: string, sections: Sections) {
  const titles = new Set(sections.map(({ title }) => title));

  /** Source files are not listed, but each in a listed module has a section. */
  function sectionOf(path: string): string | undefined {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const isSource = /^\S+\.[a-z]+$/.test(path) && folder !== '' && titles.has(folder);
    return isSource ? path : [path, `${path}/`].find((title) => titles.has(title));
  }

  function pointLink(link: HTMLAnchorElement): void {
    const href = link.getAttribute('href') ?? '';
    if (OUTSIDE.test(href)) {
      link.rel = 'noopener noreferrer';
      return;
    }
    if (href.startsWith('#') && !link.dataset.wiki) return;
    const base = `file:///${current.split('/').map(encodeURIComponent).join('/')}`;
    const target = link.dataset.wiki || !URL.canParse(href, base) ? undefined : new URL(href, base);
    const section = target && sectionOf(decode(target.pathname.slice(1)));
    if (section) link.href = codeUrl(repo, { section }) + target.hash;
    else {
      link.removeAttribute('href');
      link.className = 'missing';
      link.title = `${link.dataset.wiki ?? href} is not part of this repository's wiki`;
    }
  }

  function destinationOf(span: Element): string | undefined {
    const note =
      span.previousSibling?.textContent?.endsWith('(page ') && parseRef(span.textContent);
    if (note) return urls.page(note.path);
    const path = span.textContent.replace(/:\d+(?:-\d+)?$/, '');
    const section = /[./]/.test(path) ? sectionOf(path) : undefined;
    return section && section !== current ? codeUrl(repo, { section }) : undefined;
  }

  return (fragment: ParentNode): void => {
    for (const link of fragment.querySelectorAll<HTMLAnchorElement>('a[href]')) pointLink(link);
    for (const span of fragment.querySelectorAll('code:not(pre *, a *)')) {
      const href = destinationOf(span);
      if (!href) continue;
      const link = Object.assign(document.createElement('a'), { href });
      span.replaceWith(link);
      link.append(span);
    }
  };
}
