import DOMPurify from 'dompurify';
import { ALLOWED_TAGS } from './allowed-tags.ts';

/** Put before every id and name in a page, so that none can pose as one of the site's own. */
export const ID_PREFIX = 'user-content-';

const ATTRIBUTES = `align alt aria-label checked class colspan data-wiki datetime dir height href id
  lang name open reversed rowspan src start title type width`.split(/\s+/);
const RENDERER_CLASS = /^(?:language-\S+|task|alert-\w+|footnote[\w-]*)$/;

/**
 * The only way from a page's HTML into the document. The fragment belongs to an inert document
 * until it is inserted, so nothing in it has been fetched.
 */
export function sanitise(html: string): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS,
      ALLOWED_ATTR: ATTRIBUTES,
      ADD_URI_SAFE_ATTR: ['data-wiki'],
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      SANITIZE_DOM: false,
      SANITIZE_NAMED_PROPS: true,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  // With the site's own classes a page could imitate its dialogs.
  for (const element of fragment.querySelectorAll('[class]')) {
    if (!RENDERER_CLASS.test(element.className)) element.removeAttribute('class');
  }
  for (const input of fragment.querySelectorAll('input')) {
    if (input.type === 'checkbox') input.disabled = true;
    else input.remove();
  }
  for (const image of fragment.querySelectorAll('img')) holdBack(image);
  // What scrolls sideways has to be reachable by keyboard.
  for (const block of fragment.querySelectorAll<HTMLElement>('pre, table')) block.tabIndex = 0;
  return fragment;
}

/** Fetching an image tells its host who reads the page, so that waits for a click. */
function holdBack(image: HTMLImageElement): void {
  const source = image.getAttribute('src') ?? '';
  if (source.startsWith('data:image/')) return;
  const remote = /^(?:https?:)?\/\//i.test(source) && URL.canParse(source, location.href);
  const standIn = document.createElement(remote ? 'button' : 'span');
  const name = image.alt || 'Image';
  standIn.className = 'held-image';
  standIn.title = source;
  standIn.textContent = remote
    ? `${name} · load from ${new URL(source, location.href).host}`
    : `${name} · not stored in the wiki`;
  if (remote) {
    standIn.onclick = (event) => {
      event.preventDefault();
      image.referrerPolicy = 'no-referrer';
      image.onerror = () => {
        standIn.textContent = `${name} · could not be loaded`;
        image.replaceWith(standIn);
      };
      standIn.replaceWith(image);
    };
  }
  image.replaceWith(standIn);
}
