import { keyOf, WikiError } from '@wiki/core/api';
import {
  authorOf,
  type Context,
  decodeCursor,
  implement,
  isoTime,
  type PageRow,
  pageOf,
  sideTable,
  transact,
  visiblePrefix,
} from '@wiki/core/extend';
import type { CardInput } from 'ts-fsrs';
import * as z from 'zod';
import { folderOf } from '../api/places.ts';
import * as api from '../api/today.ts';
import { statusOf } from '../records/fields.ts';
import { allRecords, contentsOf, presentRecords, recordAt } from '../records/lookup.ts';
import { bodyOf } from '../records/wording.ts';
import { repositoryNamed } from '../repositories/registry.ts';

/** By page id, which a move keeps. Times are in milliseconds. */
const cards = sideTable<CardInput & { due: number }>('review-cards');
/** By `page id/number of the review`: what schedules could be worked out from again. */
const reviewLog = sideTable<{ time: number; rating: number; author: string }>('review-log');

interface DueConcept {
  page: PageRow;
  due: number;
  reviews: number;
}

const byDue = (a: DueConcept, b: DueConcept) => a.due - b.due || a.page.id - b.page.id;

/** Longest due first. A new one is due at once. */
export async function dueConcepts(context: Context, repo: string): Promise<DueConcept[]> {
  const pages = await allRecords(context, { repo, type: 'concept' });
  const active = pages.filter((page) => statusOf(page) === 'active');
  const known = await cards.getMany(
    context.read,
    active.map((page) => String(page.id)),
  );
  return active
    .flatMap((page) => {
      const { due = page.createdAt, reps = 0 } = known.get(String(page.id)) ?? {};
      return due <= Date.now() ? { page, due, reviews: reps } : [];
    })
    .sort(byDue);
}

export const reviewHandlers = [
  implement(api.listReviews, async (context, input) => {
    const repo = await repositoryNamed(context, input.repo);
    visiblePrefix(context, folderOf(repo, 'concept'));
    // A position, not an offset: cards leave the list as they are reviewed.
    const [lastDue, lastId] = decodeCursor(input.cursor, z.tuple([z.number(), z.int()])) ?? [0, 0];
    const rest = (await dueConcepts(context, repo)).filter(
      ({ due, page }) => (due - lastDue || page.id - lastId) > 0,
    );
    const { items, next_cursor } = pageOf(rest, input.limit, ({ due, page }) => [due, page.id]);
    const pages = items.map(({ page }) => page);
    const contents = await contentsOf(context, pages);
    const cardsShown = (await presentRecords(context, pages)).map((record, index) => ({
      ...record,
      answer: bodyOf(contents.get(keyOf(record.path)) ?? ''),
      due: isoTime(items[index]?.due ?? 0),
      reviews: items[index]?.reviews ?? 0,
    }));
    return { items: cardsShown, next_cursor };
  }),

  implement(api.submitReview, async (context, { path, rating, author }) => {
    const { createEmptyCard, fsrs } = await import('ts-fsrs');
    return transact(context, async (transaction) => {
      const { write, time } = transaction;
      const { page } = await recordAt(transaction, path, { type: 'concept' });
      if (statusOf(page) !== 'active')
        throw new WikiError(
          'VALIDATION',
          `${page.path} is not active. Set its status to active to review it.`,
        );
      const known = await cards.get(write, String(page.id));
      // A clock that was set back must not put this review before the last.
      const now = Math.max(time, Number(known?.last_review ?? 0));
      const { card } = fsrs().next(known ?? createEmptyCard(now), now, rating);
      const due = card.due.getTime();
      await cards.put(write, String(page.id), { ...card, due, last_review: now });
      await reviewLog.put(write, `${page.id}/${card.reps}`, {
        time: now,
        rating,
        author: authorOf(transaction, author),
      });
      return { path: page.path, rev: page.rev, due: isoTime(due), reviews: card.reps };
    });
  }),
];
