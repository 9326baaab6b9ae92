import { WikiError } from '@wiki/core/api';
import { decodeCursor, implement, type PageRow, pageOf, visiblePrefix } from '@wiki/core/extend';
import * as z from 'zod';
import { folderOf } from '../api/places.ts';
import { statusesOf } from '../api/record-types.ts';
import { listRecords } from '../api/records.ts';
import { repositoryNamed } from '../repositories/registry.ts';
import { findRecords, presentExcerpts } from './lookup.ts';
import { invalidRecords } from './rules.ts';

export const placeInList = z.object({ time: z.int(), id: z.int() });

export const pageOfRecords = (pages: PageRow[], limit: number) =>
  pageOf(pages, limit, ({ time, id }) => ({ time, id }));

export const listingHandler = implement(listRecords, async (context, input) => {
  const { type, status, limit } = input;
  const repo = await repositoryNamed(context, input.repo);
  visiblePrefix(context, folderOf(repo, type));
  if (status?.some((name) => !statusesOf(type).includes(name)))
    throw new WikiError('VALIDATION', `A ${type}'s statuses are ${statusesOf(type).join(', ')}.`);
  if (input.invalid) {
    const pages = await invalidRecords(context, `${repo}/${type}`, limit);
    return { items: await presentExcerpts(context, pages), next_cursor: null };
  }
  const after = decodeCursor(input.cursor, placeInList);
  const query = { repo, type, after, fields: status && { status }, limit: limit + 1 };
  const { items, next_cursor } = pageOfRecords(await findRecords(context, query), limit);
  return { items: await presentExcerpts(context, items), next_cursor };
});
