import './search.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { formatRef, parseRef } from '@wiki/core/api';
import { Command } from 'cmdk';
import { FileText, History, type LucideIcon, Pencil, Plus, Search, SunMoon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Dialog } from '../components/dialog.tsx';
import { Highlighted } from '../components/highlighted.tsx';
import { useSession } from '../session/session.tsx';
import { navigate, usePagePath } from '../shell/location.ts';
import { NAVIGATION } from '../shell/navigation.ts';
import { useTheme } from '../shell/theme.ts';
import { urls } from '../shell/urls.ts';
import { findPages, type Suggestion } from './find-pages.ts';

interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

const goTo = (href: string, label: string, icon: LucideIcon): Action => ({
  label,
  icon,
  run: () => navigate(href),
});

function useActions(typed: string): { first: Action[]; last: Action[] } {
  const path = usePagePath();
  const { canWrite } = useSession();
  const theme = useTheme();
  const ref = parseRef(typed);
  const commands = [
    ...(canWrite && path ? [goTo(urls.edit(path), 'Edit this page', Pencil)] : []),
    ...(path ? [goTo(urls.history(path), 'History of this page', History)] : []),
    ...(canWrite ? [goTo(urls.create(), 'New page', Plus)] : []),
    ...NAVIGATION.map(({ href, label, icon }) => goTo(href, label, icon)),
    { label: `Use the ${theme.other} theme`, icon: SunMoon, run: theme.toggle },
  ];
  if (!typed) return { first: [], last: commands };
  const named = commands.filter(({ label }) =>
    ` ${label}`.toLowerCase().includes(` ${typed.toLowerCase()}`),
  );
  const opensWith = ({ label }: Action) =>
    typed.length > 3 && label.toLowerCase().startsWith(typed.toLowerCase());
  return {
    first: ref
      ? [goTo(urls.revision(ref), `Open ${formatRef(ref)}`, History)]
      : named.filter(opensWith),
    last: [
      goTo(urls.search({ q: typed }), `See all results for “${typed}”`, Search),
      ...named.filter((action) => !opensWith(action)),
    ],
  };
}

export default function Palette({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const { first, last } = useActions(typed.trim());
  const {
    data = [],
    error,
    isPlaceholderData,
    isPending,
  } = useQuery({
    queryKey: ['search', { typed }, 'suggestions'],
    queryFn: ({ signal }) => findPages(typed, signal),
    placeholderData: keepPreviousData,
  });
  const pages = typed ? data : data.slice(0, 4);
  const stale = isPlaceholderData || isPending;
  const open = ({ path, anchor }: Suggestion) =>
    navigate(urls.page(path, typed ? anchor : undefined));

  // The best result is selected, unless the person has moved on from it since it came.
  const best = first[0]?.label ?? (pages[0] ? `page ${pages[0].path}` : (last[0]?.label ?? ''));
  const [moved, setMoved] = useState({ from: '', to: '' });
  const selected = moved.from === best + typed ? moved.to : best;

  // Enter may be pressed before the results for the last key have come.
  const [entered, setEntered] = useState(false);
  useEffect(() => {
    if (!entered || stale) return;
    onClose();
    if (pages[0]) open(pages[0]);
    else last[0]?.run();
  });

  const item = ({ label, icon: Icon, run }: Action) => (
    <Command.Item
      key={label}
      value={label}
      onSelect={() => {
        onClose();
        run();
      }}
    >
      <Icon /> <span className="truncate">{label}</span>
    </Command.Item>
  );
  return (
    <Dialog title="Search and commands" bare="palette" onClose={onClose}>
      <Command
        label="Search pages and commands"
        shouldFilter={false}
        loop
        vimBindings={false}
        value={selected}
        onValueChange={(to) => setMoved({ from: best + typed, to })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing || !stale || first.length > 0)
            return;
          event.preventDefault();
          setEntered(true);
        }}
      >
        <div className="palette-input">
          <Search />
          <Command.Input
            placeholder="Search pages, or paste a path@rev"
            value={typed}
            onValueChange={setTyped}
          />
          <kbd>Esc</kbd>
        </div>
        {(error || (typed && !stale && pages.length === 0)) && (
          <p className="muted" role="status">
            {error?.message ?? 'No page matches.'}
          </p>
        )}
        <Command.List>
          {first.map(item)}
          {pages.length > 0 && (
            <Command.Group heading={typed ? 'Pages' : 'Recently changed'}>
              {pages.map((page) => (
                <Command.Item
                  key={page.path}
                  value={`page ${page.path}`}
                  onSelect={() => open(page)}
                >
                  <FileText />
                  <Hit hit={page} withSnippet={typed !== ''} />
                </Command.Item>
              ))}
            </Command.Group>
          )}
          <Command.Group heading="Commands">{last.map(item)}</Command.Group>
        </Command.List>
      </Command>
    </Dialog>
  );
}

function Hit({ hit, withSnippet }: { hit: Suggestion; withSnippet: boolean }) {
  return (
    <div className="palette-hit">
      <span className="truncate">
        {hit.title} {hit.path !== hit.title && <small>{hit.path}</small>}
      </span>
      {hit.notices?.map((notice) => (
        <small key={notice} className="truncate palette-notice">
          {notice}
        </small>
      ))}
      {withSnippet && hit.snippet && (
        <small className="truncate">
          <Highlighted text={hit.snippet} spans={hit.highlights ?? []} />
        </small>
      )}
    </div>
  );
}
