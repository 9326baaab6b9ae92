import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { DOORS } from './operation.ts';

/** Text that every store and file can hold unchanged. */
export const text = (maxCharacters: number) =>
  z
    .string()
    .max(maxCharacters)
    .refine((value) => !/[\0\p{Cs}]/u.test(value), 'holds a NUL or a lone surrogate');

export const pathArgument = z.string().describe('Page path, such as docs/setup');
export const prefixArgument = z.string().optional().describe('Only this subtree');
export const authorArgument = text(LIMITS.authorCharacters).optional();
export const revNumber = z.int().min(1).max(2_147_483_647);
export const revArgument = z.union([revNumber, z.string()]);
export const dateArgument = z.string().max(64).optional();

/** Frontmatter, as JSON. */
export const fieldsSchema = z.record(z.string(), z.unknown());
export type Fields = z.infer<typeof fieldsSchema>;

export const paging = (defaultLimit: number, maxLimit: number = LIMITS.listItems) => ({
  limit: z.int().min(1).max(maxLimit).default(defaultLimit),
  cursor: z.string().max(8192).optional(),
});

export const attribution = {
  author: authorArgument,
  comment: text(LIMITS.commentCharacters).optional().describe('Why, for the history'),
};

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() });

export const refSchema = z.object({ path: z.string(), rev: z.int() });
export type Ref = z.infer<typeof refSchema>;

export const revisionSchema = refSchema.extend({
  title: z.string(),
  sha256: z.string(),
  size: z.int(),
  author: z.string(),
  comment: z.string(),
  via: z.enum(DOORS),
  time: z.string(),
  parent: refSchema.nullable(),
  purged: z.object({ by: z.string(), reason: z.string(), time: z.string() }).optional(),
});
export type Revision = z.infer<typeof revisionSchema>;

/** What a reader should know about a page, such as that it is superseded or its code changed. */
export const noticesSchema = z.array(z.string()).optional();

export const pageSummarySchema = refSchema.extend({
  title: z.string(),
  sha256: z.string(),
  size: z.int(),
  author: z.string(),
  time: z.string(),
  created_by: z.string(),
  created_at: z.string(),
  notices: noticesSchema,
});
export type PageSummary = z.infer<typeof pageSummarySchema>;

export const pageSchema = revisionSchema.extend({
  content: z.string(),
  fields: fieldsSchema,
  current_rev: z.int().nullable().describe('Null when no page lives at this path now'),
  moved_from: z.string().optional().describe('The old path that led here'),
  section: z.string().optional().describe('Set when content is only this section'),
  notices: noticesSchema,
});
export type Page = z.infer<typeof pageSchema>;

export const savedPageSchema = pageSchema.extend({
  changed: z.boolean().describe('False when the content was identical and no revision was made'),
  merged: z.boolean().optional(),
  warnings: z.array(z.string()),
});
export type SavedPage = z.infer<typeof savedPageSchema>;
