import { expect, test } from 'vitest';
import { fieldFilter, searchFacets } from './facets.ts';

const facets = (fields, tags = []) =>
  searchFacets({ fields, tags }).map(({ name, value }) => `${name}=${value}`);

test('files each value once, as lower-case text under its dotted name', () => {
  const fields = {
    Status: 'Done',
    n: 3,
    draft: false,
    to: ['A', 'a', 'b'],
    owner: { team: 'Core' },
  };
  expect(facets(fields, ['Infra/DB', '#infra']).sort()).toEqual([
    'field:draft=false',
    'field:n=3',
    'field:owner.team=core',
    'field:status=done',
    'field:to=a',
    'field:to=b',
    'tag=infra',
    'tag=infra/db',
  ]);
});

test.each(['x'.repeat(5000), 'a\0b'])('a value that no index could hold still matches', (value) => {
  const [facet] = searchFacets({ fields: { note: value }, tags: [] });
  expect(facet.value).toMatch(/^[0-9a-f]{64}$/);
  expect(fieldFilter({ note: value })).toEqual([{ name: facet.name, values: [facet.value] }]);
  expect(fieldFilter({ note: `${value}!` })[0].values).not.toContain(facet.value);
});

test('refuses a filter of too many fields', () => {
  const fields = Object.fromEntries(Array.from({ length: 51 }, (_, index) => [`f${index}`, 1]));
  expect(() => fieldFilter(fields)).toThrow('at most 50 fields');
});
