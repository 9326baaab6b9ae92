import { parentOf } from '@wiki/core/api';
import { type ComponentProps, useId } from 'react';
import { useOperation } from '../api/queries.ts';
import { setParameters, useParameters } from '../shell/location.ts';
import { Field } from './field.tsx';

type FilterProps = Omit<ComponentProps<typeof Field>, 'onValue' | 'value'> & {
  name: string;
  suggestions?: string[];
};

/** A field whose value lives in the URL's parameter of this name. */
export function Filter({ name, suggestions, ...field }: FilterProps) {
  const id = useId();
  const value = useParameters()[name] ?? '';
  return (
    <>
      <Field
        {...field}
        list={suggestions && id}
        value={value}
        onValue={(next) => setParameters({ [name]: next })}
      />
      {suggestions && (
        <datalist id={id}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function AuthorFilter({ name, label }: { name: string; label: string }) {
  const authors = useOperation('listAuthors', { limit: 1000 }).data?.items ?? [];
  return (
    <Filter
      name={name}
      label={label}
      placeholder="Anyone"
      suggestions={authors.map(({ author }) => author)}
    />
  );
}

export function SubtreeFilter() {
  const { prefix = '' } = useParameters();
  const siblings = useOperation('tree', { path: parentOf(prefix) }).data?.items ?? [];
  const folders = siblings.filter((entry) => entry.descendants > 0).map((entry) => entry.path);
  return <Filter name="prefix" label="Under" placeholder="Whole wiki" suggestions={folders} />;
}
