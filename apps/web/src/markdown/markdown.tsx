import './prose.css';
import { useQuery } from '@tanstack/react-query';
import { LIMITS } from '@wiki/core/api';
import { type MouseEvent, memo, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { api } from '../api/client.ts';
import { Loaded } from '../components/states.tsx';
import { inGroupsOf, useGradual } from '../components/use-gradual.ts';
import { useNear } from '../components/use-near.ts';
import { navigate } from '../shell/location.ts';
import { useTheme } from '../shell/theme.ts';
import { decode } from '../shell/urls.ts';
import { collectLinks, type PageLink, pointLink } from './links.ts';
import { ID_PREFIX, sanitise } from './sanitise.ts';
import { useRendered } from './use-rendered.ts';

/** Untrusted Markdown, with its links read as if the page at `path` held them. */
export function Markdown({ content, path }: { content: string; path: string }) {
  return (
    <Loaded query={useRendered({ content })}>
      {({ chunks }) => <Prose chunks={chunks} path={path} />}
    </Loaded>
  );
}

export function findAnchor(anchor: string): Element | undefined {
  const id = ID_PREFIX + anchor;
  return (
    document.getElementById(id) ??
    document.getElementsByName(id)[0] ??
    document.getElementById(id.toLowerCase()) ??
    undefined
  );
}

/** Over a few frames, since the chunks around it take their true heights only on coming into view. */
function scrollToElement(target: Element | undefined, frames = 8): void {
  target?.scrollIntoView();
  if (target && frames > 0) requestAnimationFrame(() => scrollToElement(target, frames - 1));
}

interface ProseProps {
  chunks: string[];
  path: string;
  /** Scrolled to as soon as it is in the document. */
  anchor?: string;
  /** For text that is not a page: points its links, in place of the wiki's link resolution. */
  relink?: (fragment: ParentNode) => void;
}

export function Prose({ chunks, path, anchor = '', relink }: ProseProps) {
  const shown = useGradual(chunks);
  const reached = useRef('');
  useEffect(() => {
    if (reached.current === anchor) return;
    const target = anchor ? findAnchor(anchor) : undefined;
    scrollToElement(target);
    if (target || !anchor) reached.current = anchor;
  });
  return (
    <div
      className={chunks.length > 6 ? 'prose long' : 'prose'}
      aria-busy={shown.length < chunks.length}
      onClickCapture={followLink}
    >
      {shown.map((html, index) => (
        <Chunk key={index} html={html} path={path} relink={relink} />
      ))}
    </div>
  );
}

/** The links are not React's, so the router does not see their clicks. */
export function followLink(event: MouseEvent): void {
  const { target, metaKey, ctrlKey, shiftKey, altKey } = event;
  if (metaKey || ctrlKey || shiftKey || altKey || !(target instanceof Element)) return;
  const link = target.closest('a[href], button');
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (!/^(?:#|\/p\/|\/code\?)/.test(link.getAttribute('href') ?? '')) return;
  event.preventDefault();
  if (link.href !== location.href) navigate(link.href);
  if (link.hash && link.pathname === location.pathname)
    scrollToElement(findAnchor(decode(link.hash.slice(1))));
}

type ChunkProps = Pick<ProseProps, 'path' | 'relink'> & { html: string };

const Chunk = memo(function Chunk({ html, path, relink }: ChunkProps) {
  const element = useRef<HTMLDivElement>(null);
  const [links, setLinks] = useState<PageLink[]>();
  const near = useNear(element);
  const { dark } = useTheme();

  useLayoutEffect(() => {
    const fragment = sanitise(html);
    relink?.(fragment);
    setLinks(relink ? [] : collectLinks(fragment, path));
    element.current?.replaceChildren(fragment);
  }, [html, path, relink]);

  const written = links?.map((link) => link.written) ?? [];
  const { data: targets } = useQuery({
    queryKey: ['resolveLinks', { path, links: written }, 'all'],
    queryFn: async () => {
      const batches = inGroupsOf(LIMITS.batchItems, written).map((batch) =>
        api.call('resolveLinks', { path, links: batch }),
      );
      return (await Promise.all(batches)).flatMap((batch) => batch.targets);
    },
    enabled: near && written.length > 0,
  });
  useEffect(() => {
    if (!targets) return;
    for (const [index, link] of links?.entries() ?? []) pointLink(link, targets[index] ?? null);
  }, [links, targets]);

  useEffect(() => {
    if (!near || !links) return;
    for (const code of element.current?.querySelectorAll<HTMLElement>('pre > code[class]') ?? []) {
      // Code that cannot be dressed up stays readable as it is.
      dress(code, dark).catch(console.warn);
    }
  }, [near, links, dark]);

  return <div ref={element} />;
});

async function dress(code: HTMLElement, dark: boolean): Promise<void> {
  const language = /^language-([\w+#-]*)/.exec(code.className)?.[1]?.toLowerCase() ?? '';
  if (language === 'mermaid') return (await import('./diagram.ts')).drawDiagram(code, dark);
  return (await import('./highlight.ts')).highlight(code, language);
}
