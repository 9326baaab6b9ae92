import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdown, markdownLanguage } from '@codemirror/lang-markdown';
import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef } from 'react';
import { styleNonce } from '../shell/nonce.ts';
import { completeLink } from './completion.ts';

const colours = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.link, tags.url], color: 'var(--accent)' },
  { tag: [tags.monospace, tags.propertyName], color: 'var(--code-name)' },
  { tag: [tags.processingInstruction, tags.meta, tags.comment, tags.quote], color: 'var(--muted)' },
]);

const locking = new Compartment();

interface SourceEditorProps {
  text: string;
  path: string;
  focus: boolean;
  /** While a save is under way, since what was typed then would not be in it. */
  locked: boolean;
  onText: (text: string) => void;
  /** How far down the text is scrolled, from 0 to 1. */
  onScroll: (fraction: number) => void;
}

/** Holds the text from when it is mounted; give it a new `key` to replace that. */
export function SourceEditor({ text, path, focus, locked, onText, onScroll }: SourceEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const report = useEffectEvent(onText);
  const scrolled = useEffectEvent(onScroll);
  const latest = useEffectEvent(() => ({ text, path, focus }));

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest().text,
      extensions: [
        EditorView.cspNonce.of(styleNonce()),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-label': 'Markdown',
          spellcheck: 'true',
          tabindex: '0',
        }),
        EditorView.updateListener.of(
          (update) => update.docChanged && report(update.state.doc.toString()),
        ),
        EditorView.domEventObservers({
          scroll: (_event, { scrollDOM: box }) =>
            scrolled(box.scrollTop / Math.max(1, box.scrollHeight - box.clientHeight)),
        }),
        locking.of([]),
        history(),
        search({ top: true }),
        yamlFrontmatter({ content: markdown({ base: markdownLanguage, completeHTMLTags: false }) }),
        syntaxHighlighting(colours),
        placeholder('Write in Markdown. Type [[ to link to a page.'),
        autocompletion({
          icons: false,
          override: [(context) => completeLink(context, latest().path)],
        }),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          // Mod-Enter saves.
          ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
          ...historyKeymap,
          ...searchKeymap,
        ]),
      ],
    });
    view.current = editor;
    if (latest().focus) editor.focus();
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    view.current?.dispatch({ effects: locking.reconfigure(EditorState.readOnly.of(locked)) });
  }, [locked]);

  return <div ref={parent} className="editor-source" />;
}
