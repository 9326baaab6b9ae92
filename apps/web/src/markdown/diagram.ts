// Mermaid needs inline styles, and a diagram can name remote images. So it draws in a frame with a
// policy of its own that allows no requests, and the result is shown as an image, which can neither
// run nor fetch anything.

export type Drawing = { svg: string; width: number } | { problem: string };

let frame: Promise<HTMLIFrameElement> | undefined;

function loadFrame(): Promise<HTMLIFrameElement> {
  return new Promise((resolve) => {
    const element = document.createElement('iframe');
    Object.assign(element, {
      src: '/assets/diagram.html',
      className: 'diagram-frame',
      title: 'Diagram renderer',
      inert: true,
    });
    element.onload = () => resolve(element);
    document.body.append(element);
  });
}

async function draw(source: string, dark: boolean): Promise<Drawing> {
  frame ??= loadFrame();
  const { contentWindow } = await frame;
  const { port1, port2 } = new MessageChannel();
  contentWindow?.postMessage({ source, dark }, location.origin, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Fitted to the column, a large diagram is too small to read. */
function enlargeable(image: HTMLImageElement): HTMLElement {
  const button = document.createElement('button');
  Object.assign(button, { type: 'button', title: 'Full size', ariaPressed: 'false' });
  button.onclick = () => {
    button.ariaPressed = String(button.ariaPressed === 'false');
  };
  button.append(image);
  return button;
}

export async function drawDiagram(code: HTMLElement, dark: boolean): Promise<void> {
  const block = code.parentElement;
  if (!block || code.dataset.dark === String(dark)) return;
  code.dataset.dark = String(dark);
  const drawing = await draw(code.textContent, dark);
  const figure = document.createElement('figure');
  figure.className = 'diagram';
  if ('problem' in drawing) {
    figure.textContent = `This diagram could not be drawn. ${drawing.problem}`;
    figure.classList.add('failed');
  } else {
    const src = `data:image/svg+xml,${encodeURIComponent(drawing.svg.toWellFormed())}`;
    const alt = `Diagram: ${code.textContent.slice(0, 1000)}`;
    figure.append(enlargeable(Object.assign(new Image(drawing.width), { src, alt })));
    block.hidden = true;
  }
  if (block.nextElementSibling?.matches('.diagram')) block.nextElementSibling.remove();
  block.after(figure);
}
