import { operations } from '@wiki/core/api';
import { expect, test } from 'vitest';
import { selectTools } from './catalogue.ts';

test("every operation of core is a tool's, or is kept from agents on purpose", () => {
  const bound = new Set(
    selectTools({}).flatMap((tool) => tool.operations.map((operation) => operation.name)),
  );
  const forPeople = [
    'purge',
    'createToken',
    'listTokens',
    'revokeToken',
    'verify',
    'reindex',
    'importPages',
  ];
  const forPrograms = ['batch', 'resolveLinks', 'listBrokenLinks', 'whoami'];
  expect(
    Object.keys(operations)
      .filter((name) => !bound.has(name))
      .sort(),
  ).toEqual([...forPeople, ...forPrograms].sort());
});
