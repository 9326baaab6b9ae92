import './repository-picker.css';
import { useEffect } from 'react';
import { navigate, setParameters, useParameters } from '../shell/location.ts';
import { storedSetting } from '../shell/stored.ts';
import { withQuery } from '../shell/urls.ts';
import { useWholeList } from './use-whole-list.ts';

const lastChosen = storedSetting('wiki.repository');

/**
 * The repository that the URL names. Without one it is the last that was chosen, else the one with
 * most pages, and that is put into the URL so that a copied link means the same to everyone.
 */
export function useRepository(...alsoOffered: string[]) {
  const { query, items } = useWholeList('listRepositories', {});
  const names = [...items.map(({ name }) => name), ...alsoOffered];
  const named = useParameters().repo || undefined;
  const fullest = items.toSorted((a, b) => b.pages - a.pages)[0]?.name;
  const usual = names.find((name) => name === lastChosen.get()) ?? fullest ?? names[0];
  const repo = named ?? (query.data && !query.hasNextPage ? usual : undefined);
  useEffect(() => {
    if (repo && !named) setParameters({ repo });
  }, [repo, named]);
  return { query, names, repo };
}

export function RepositoryPicker({ names, repo }: { names: string[]; repo: string }) {
  return (
    <select
      className="repository-picker"
      aria-label="Repository"
      value={repo}
      onChange={({ target: { value } }) => {
        lastChosen.set(value);
        navigate(withQuery(location.pathname, { repo: value }));
      }}
    >
      {[...new Set([...names, repo])].map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}
