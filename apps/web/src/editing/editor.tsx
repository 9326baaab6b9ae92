import './editor.css';
import { useMutation } from '@tanstack/react-query';
import { formatRef, nameOf, type SavedPage } from '@wiki/core/api';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { hasCode } from '../api/client.ts';
import { forgetReads } from '../api/queries.ts';
import { Field } from '../components/field.tsx';
import { Callout, Loaded } from '../components/states.tsx';
import { toast } from '../components/toast.tsx';
import { useMediaQuery } from '../components/use-media-query.ts';
import { useSettled } from '../components/use-settled.ts';
import { Prose } from '../markdown/markdown.tsx';
import { useRendered } from '../markdown/use-rendered.ts';
import { Properties } from '../reading/properties.tsx';
import { Attribution, useAuthor } from '../session/author.tsx';
import { navigate } from '../shell/location.ts';
import { Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';
import { Conflict } from './conflict.tsx';
import type { Draft, DraftSlot } from './drafts.ts';
import { type SaveOptions, saveDraft } from './save.ts';
import { SourceEditor } from './source-editor.tsx';
import { isDirty, useDraft } from './use-draft.ts';
import { WriteError } from './write-error.tsx';

/** Past this, a preview beside the text would slow typing, so it starts closed. */
const LIVE_PREVIEW_CHARACTERS = 200_000;

const STORAGE_NOTES = {
  kept: 'Draft kept in this browser',
  keeping: 'Keeping the draft…',
  failed: 'This browser cannot keep a draft',
};

interface EditorProps {
  slot: DraftSlot;
  /** Where to start if the slot holds no draft. */
  fresh: Draft;
}

export function Editor({ slot, fresh }: EditorProps) {
  const { draft, storage, change, close } = useDraft(slot, fresh);
  const author = useAuthor();
  const roomy = useMediaQuery('(min-width: 64rem)');
  const [chosenView, setView] = useState(
    draft.text.length < LIVE_PREVIEW_CHARACTERS ? 'Split' : 'Write',
  );
  const view = chosenView === 'Split' && !roomy ? 'Write' : chosenView;
  const preview = useRef<HTMLElement>(null);
  const leave = () => navigate(draft.base ? urls.page(draft.path) : '/');

  const saving = useMutation({
    mutationFn: (options: Omit<SaveOptions, 'author'>) => saveDraft(draft, { ...options, author }),
    async onSuccess(outcome) {
      if (!('saved' in outcome)) return;
      await close();
      forgetReads();
      toast(receipt(outcome.saved));
      navigate(urls.page(outcome.saved.path));
    },
  });
  const theirs = saving.data && 'theirs' in saving.data ? saving.data.theirs : undefined;

  const form = useRef<HTMLFormElement>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.metaKey || event.ctrlKey) || !['s', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (!saving.isPending) form.current?.requestSubmit();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  async function discard() {
    if (!confirm('Throw away your unsaved changes?')) return;
    await close();
    leave();
  }

  const title = draft.base ? `Edit ${nameOf(draft.path)}` : 'New page';
  const path = draft.base && draft.path;
  if (theirs) {
    return (
      <Screen title={title} path={path} width="wide">
        <Conflict
          draft={draft}
          theirs={theirs}
          onBack={saving.reset}
          onMerged={(text) => {
            change({ text, path: theirs.path, base: { rev: theirs.rev, content: theirs.content } });
            saving.reset();
            toast('Merged. Check the text, then save.');
          }}
        />
      </Screen>
    );
  }

  const views = (
    <div className="tabs">
      {(roomy ? ['Write', 'Split', 'Preview'] : ['Write', 'Preview']).map((name) => (
        <button key={name} type="button" aria-pressed={name === view} onClick={() => setView(name)}>
          {name}
        </button>
      ))}
    </div>
  );
  return (
    <Screen title={title} path={path} width="full" actions={views}>
      <form
        ref={form}
        className="editor"
        onSubmit={(event) => {
          event.preventDefault();
          saving.mutate({});
        }}
      >
        <h1 className="visually-hidden">{title}</h1>
        <div className="editor-head">
          {!draft.base && (
            <Field
              label="Path"
              placeholder="docs/setup"
              pattern=".*[^\/]"
              title="A path that ends in the name of the page, such as docs/setup"
              required
              autoFocus
              value={draft.path}
              onValue={(next) => change({ path: next })}
            />
          )}
          {slot.found && <Callout>Your unsaved draft was restored.</Callout>}
        </div>
        <div className="editor-panes" data-view={view}>
          <SourceEditor
            text={draft.text}
            path={draft.path}
            focus={draft.base !== undefined}
            locked={saving.isPending}
            onText={(text) => change({ text })}
            onScroll={(fraction) => {
              const box = preview.current;
              box?.scrollTo(0, fraction * (box.scrollHeight - box.clientHeight));
            }}
          />
          {view !== 'Write' && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
            <section ref={preview} className="editor-preview" aria-label="Preview" tabIndex={0}>
              <div>
                <Preview text={draft.text} path={draft.path} />
              </div>
            </section>
          )}
        </div>
        <div className="editor-foot">
          <WriteError
            error={saving.error}
            onAllowSecrets={() => saving.mutate({ ...saving.variables, allow_secrets: true })}
            actions={
              hasCode(saving.error, 'NOT_FOUND') && (
                <button
                  type="button"
                  className="button"
                  onClick={() => saving.mutate({ recreate: true })}
                >
                  Create it again with this text
                </button>
              )
            }
          />
          <Attribution comment={draft.comment} onComment={(comment) => change({ comment })} />
          <div className="row">
            <span className="muted editor-note">{isDirty(draft) && STORAGE_NOTES[storage]}</span>
            <button type="button" className="button" onClick={isDirty(draft) ? discard : leave}>
              {isDirty(draft) ? 'Discard' : 'Cancel'}
            </button>
            <button type="submit" className="button primary" disabled={saving.isPending}>
              Save
            </button>
          </div>
        </div>
      </form>
    </Screen>
  );
}

function Preview({ text, path }: { text: string; path: string }) {
  const rendered = useRendered({ content: useSettled(text, 120) });
  const source = useSettled(path, 300);
  return (
    <Loaded query={rendered}>
      {({ chunks, fields, problem }) => (
        <>
          {problem && <Callout tone="warning">{problem}</Callout>}
          <Properties fields={fields} />
          <Prose chunks={chunks} path={source} />
        </>
      )}
    </Loaded>
  );
}

function receipt(saved: SavedPage): string {
  if (!saved.changed) return 'Nothing had changed, so no revision was made.';
  const merged = saved.merged ? ', merged with changes made meanwhile' : '';
  return [`Saved ${formatRef(saved)}${merged}.`, ...saved.warnings].join(' ');
}
