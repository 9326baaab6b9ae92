import * as z from 'zod';
import { listOf, paging, pathArgument, refSchema, revNumber, text } from './common.ts';
import { LIMITS } from './limits.ts';
import { defineOperation, ROLES } from './operation.ts';

export const whoami = defineOperation({
  name: 'whoami',
  summary: 'Say who the caller is and what it may do',
  role: 'reader',
  input: z.strictObject({}),
  output: z.object({
    name: z.string().nullable(),
    role: z.enum(ROLES),
    prefix: z.string().nullable(),
    authenticated: z.boolean().describe('False on a loopback server that needs no token'),
  }),
});

export const verify = defineOperation({
  name: 'verify',
  summary: "Check the database and every revision's hash",
  role: 'admin',
  input: z.strictObject({}),
  output: z.object({ revisions: z.int(), problems: z.array(z.string()) }),
});

export const reindex = defineOperation({
  name: 'reindex',
  summary: 'Rebuild search, links, fields and counts from the pages',
  role: 'admin',
  input: z.strictObject({}),
  output: z.object({ pages: z.int() }),
});

export const purge = defineOperation({
  name: 'purge',
  summary: "Destroy one old revision's text for good",
  role: 'admin',
  input: z.strictObject({
    path: pathArgument,
    rev: revNumber,
    reason: text(LIMITS.commentCharacters).trim().min(1),
    author: text(LIMITS.authorCharacters).optional(),
    dry_run: z.boolean().optional(),
  }),
  output: refSchema.extend({
    same_text: z.array(refSchema).describe('Other revisions that hold the same text or credential'),
  }),
});

export const tokenSchema = z.object({
  name: z.string(),
  role: z.enum(ROLES),
  prefix: z.string().nullable(),
  created_at: z.string(),
});

const tokenName = text(LIMITS.authorCharacters).trim().min(1);

export const createToken = defineOperation({
  name: 'createToken',
  summary: 'Create an access token, shown only this once',
  role: 'admin',
  input: z.strictObject({
    name: tokenName,
    role: z.enum(ROLES),
    prefix: z.string().optional().describe('Limit it to this subtree'),
  }),
  output: tokenSchema.extend({ token: z.string() }),
});

export const listTokens = defineOperation({
  name: 'listTokens',
  summary: 'List access tokens',
  role: 'admin',
  input: z.strictObject(paging(100)),
  output: listOf(tokenSchema),
});

export const revokeToken = defineOperation({
  name: 'revokeToken',
  summary: 'Revoke an access token at once',
  role: 'admin',
  input: z.strictObject({ name: tokenName }),
  output: tokenSchema,
});

export const administrationOperations = {
  whoami,
  verify,
  reindex,
  purge,
  createToken,
  listTokens,
  revokeToken,
};
