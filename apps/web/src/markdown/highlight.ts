import './highlight.css';
import hljs from 'highlight.js/lib/common';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import elixir from 'highlight.js/lib/languages/elixir';
import haskell from 'highlight.js/lib/languages/haskell';
import powershell from 'highlight.js/lib/languages/powershell';
import protobuf from 'highlight.js/lib/languages/protobuf';
import scala from 'highlight.js/lib/languages/scala';

for (const [name, language] of Object.entries({
  dockerfile,
  elixir,
  haskell,
  powershell,
  protobuf,
  scala,
})) {
  hljs.registerLanguage(name, language);
}

/** Longer code would stall scrolling, and stays plain. */
const MOST_CHARACTERS = 30_000;

export function highlight(code: HTMLElement, language: string): void {
  const source = code.textContent;
  if (code.childElementCount > 0 || source.length > MOST_CHARACTERS || !hljs.getLanguage(language))
    return;
  // Its output is the source, escaped, in spans.
  code.innerHTML = hljs.highlight(source, { language, ignoreIllegals: true }).value;
}
