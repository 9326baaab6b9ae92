import { loadEntitiesOf } from './entities.ts';
import { frontmatterOf } from './frontmatter.ts';
import { renderBody } from './render.ts';
import type { Source } from './use-rendered.ts';

// Parsing a long page takes too long for the thread that scrolls and types.

async function renderPage({ content, fields, title }: Source) {
  const [{ bodyStart, ...frontmatter }] = await Promise.all([
    frontmatterOf(content, fields),
    loadEntitiesOf(content),
  ]);
  return { ...renderBody(content.slice(bodyStart), title), ...frontmatter };
}

export type RenderedPage = Awaited<ReturnType<typeof renderPage>>;

self.onmessage = async ({ data, ports: [reply] }: MessageEvent<Source>) => {
  reply?.postMessage(await renderPage(data).catch((error) => new Error(String(error))));
};
