import './search.css';
import type { SearchHit } from '@wiki/core/api';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import type { Input } from '../api/client.ts';
import { useList } from '../api/queries.ts';
import { AuthorFilter, Filter, SubtreeFilter } from '../components/filters.tsx';
import { Highlighted } from '../components/highlighted.tsx';
import { LoadMore } from '../components/load-more.tsx';
import { Time } from '../components/people.tsx';
import { Callout, Empty, Loading, Notices } from '../components/states.tsx';
import { useMediaQuery } from '../components/use-media-query.ts';
import { useSettled } from '../components/use-settled.ts';
import { useParameters } from '../shell/location.ts';
import { Screen } from '../shell/screen.tsx';
import { urls } from '../shell/urls.ts';

const listIn = (text = '') =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

function searchOf(parameters: Partial<Record<string, string>>) {
  const { q, prefix, author, contributor, since, until } = parameters;
  const pairs = listIn(parameters.fields).map((pair) => ({
    pair,
    parts: /^(.+?)\s*[=:]\s*(.+)$/.exec(pair),
  }));
  const fields = pairs.flatMap(({ parts }) => (parts ? [[parts[1], parts[2]]] : []));
  const tags = listIn(parameters.tags);
  const input: Input<'search'> = {
    query: q,
    prefix,
    author,
    contributor,
    since,
    until,
    highlight: true,
    limit: 20,
  };
  if (tags.length > 0) input.tags = tags;
  if (fields.length > 0) input.fields = Object.fromEntries(fields);
  return { input, unread: pairs.find(({ parts }) => !parts)?.pair };
}

export default function SearchScreen() {
  const parameters = useSettled(useParameters(), 120);
  const { input, unread } = searchOf(parameters);
  const { query, items, first } = useList('search', input, { keepPrevious: true });
  const roomy = useMediaQuery('(min-width: 48rem)');
  const [filtered] = useState(Object.keys(parameters).some((name) => name !== 'q'));
  return (
    <Screen title={parameters.q ? `Search: ${parameters.q}` : 'Search'} width="wide">
      <h1 className="visually-hidden">Search</h1>
      <div className="search">
        <search className="search-box">
          <Filter
            name="q"
            type="search"
            label="Search"
            placeholder='A question, keywords, "a phrase", -excluded'
            autoFocus
          />
        </search>
        <details className="search-filters" open={roomy || filtered}>
          <summary>Filters</summary>
          <div className="stack">
            <SubtreeFilter />
            <AuthorFilter name="author" label="Created by" />
            <AuthorFilter name="contributor" label="Edited by" />
            <Filter name="since" type="date" label="Changed since" />
            <Filter name="until" type="date" label="Changed until" />
            <Filter name="tags" label="Tags" placeholder="storage, auth" />
            <Filter name="fields" label="Properties" placeholder="status=active" />
          </div>
        </details>
        <div className="search-results">
          {unread && (
            <Callout tone="warning">
              “{unread}” is not applied: write a property as name=value.
            </Callout>
          )}
          <Notices of={first?.notices} />
          {first?.corrections.map(({ from, to }) => (
            <Callout key={from}>
              No page has “{from}”, so “{to}” was searched for.
            </Callout>
          ))}
          {query.error && <Callout tone="danger">{query.error.message}</Callout>}
          {query.isPending && <Loading />}
          {first && items.length === 0 && (
            <Empty icon={SearchX} title="No page matches">
              <p>Try other words, or fewer filters.</p>
            </Empty>
          )}
          <ol className="hits" aria-label="Results">
            {items.map((hit) => (
              <Hit key={hit.path} hit={hit} />
            ))}
          </ol>
          <LoadMore query={query} />
        </div>
      </div>
    </Screen>
  );
}

function Hit({ hit }: { hit: SearchHit }) {
  return (
    <li>
      <Link href={urls.page(hit.path, hit.anchor)}>
        {hit.title}
        {hit.section && hit.section !== hit.title && (
          <span className="muted"> › {hit.section}</span>
        )}
      </Link>
      <p>
        <Highlighted text={hit.snippet} spans={hit.highlights ?? []} />
      </p>
      <Notices of={hit.notices} />
      <small className="muted">
        {hit.path} · {hit.author} · <Time of={hit.time} />
      </small>
    </li>
  );
}
