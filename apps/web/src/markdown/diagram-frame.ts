import mermaid from 'mermaid';
import type { Drawing } from './diagram.ts';

let drawn = 0;

async function draw(source: string, dark: boolean): Promise<Drawing> {
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: 'strict',
    suppressErrorRendering: true,
    theme: dark ? 'dark' : 'neutral',
    fontFamily: 'system-ui, sans-serif',
  });
  const { svg } = await mermaid.render(`diagram-${drawn++}`, source);
  // Mermaid writes HTML, and an image has to be XML.
  const element = new DOMParser().parseFromString(svg, 'text/html').querySelector('svg');
  if (!element) return { problem: 'It is empty.' };
  return {
    svg: new XMLSerializer().serializeToString(element),
    width: Math.ceil(element.viewBox.baseVal.width),
  };
}

self.onmessage = async ({
  source: sender,
  data,
  ports: [reply],
}: MessageEvent<{ source: string; dark: boolean }>) => {
  if (sender !== parent) return;
  reply?.postMessage(
    await draw(data.source, data.dark).catch((error: Error) => ({ problem: error.message })),
  );
};
