import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Fields } from '@wiki/core/api';
import type { RenderedPage } from './worker.ts';

let worker: Worker | undefined;

/** Called early, the worker's script loads while the page's text does. */
export function startRenderer(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => {
    worker = undefined;
  });
  return worker;
}

function render(source: Source): Promise<RenderedPage> {
  const { port1, port2 } = new MessageChannel();
  const renderer = startRenderer();
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error('The page could not be rendered.'));
    renderer.addEventListener('error', fail);
    port1.onmessage = ({ data }) => {
      renderer.removeEventListener('error', fail);
      port1.close();
      if (data instanceof Error) reject(data);
      else resolve(data);
    };
    renderer.postMessage(source, [port2]);
  });
}

export interface Source {
  content: string;
  /** The frontmatter, where the server has read it. */
  fields?: Fields;
  /** Saves hashing a long text to find it in the cache. */
  sha256?: string;
  /** Left out of the body where that starts with it. */
  title?: string;
}

export function useRendered({ content, fields, sha256, title }: Source) {
  return useQuery({
    queryKey: ['rendered', sha256 ?? content, title],
    queryFn: () => render({ content, fields, title }),
    meta: { local: true },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: sha256 ? 60_000 : 0,
    placeholderData: keepPreviousData,
  });
}
