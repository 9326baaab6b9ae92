import { readFrontmatter } from '@wiki/core/markdown';
import { renderBody } from './render.ts';

// Parsing a long page takes too long for the thread that scrolls and types.
self.onmessage = ({ data, ports: [reply] }: MessageEvent<{ content: string; title?: string }>) => {
  const { fields, problem, bodyStart } = readFrontmatter(data.content);
  reply?.postMessage({ ...renderBody(data.content.slice(bodyStart), data.title), fields, problem });
};
