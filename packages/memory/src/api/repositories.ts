import { defineOperation, listOf, paging, text } from '@wiki/core/api';
import * as z from 'zod';

export const repoArgument = text(500).optional().describe('A repository name, or "personal"');
export const branchArgument = text(255).optional();

export const MAX_REMOTES = 100;

const checkoutIdentity = {
  identity: text(500).min(1).describe('The normalised origin, or local:<clone> without one'),
  clone: text(64).min(1).describe("Stands for git's common directory, which worktrees share"),
  name: text(255).describe('What to call the repository if it is new'),
  remotes: z
    .array(z.string().max(2000))
    .max(MAX_REMOTES)
    .default([])
    .describe('Its other remotes, normalised'),
};

export const repositorySchema = z.object({
  name: z.string(),
  origin: z.string().nullable(),
  remotes: z.array(z.string()).describe('The other remotes that its clones have had'),
  directories: z.array(z.string()).describe('Its checkouts on this machine; empty over HTTP'),
  pages: z.int(),
});
export type Repository = z.infer<typeof repositorySchema>;

export const findRepository = defineOperation({
  name: 'findRepository',
  summary: 'Say which name a checkout has, or would get',
  role: 'reader',
  input: z.strictObject(checkoutIdentity),
  output: z.object({
    name: z.string(),
    registered: z.boolean().describe('False when registering it would change something'),
    apart: z.boolean().describe("Its origin has changed to one that is not the repository's"),
  }),
});

export const registerRepository = defineOperation({
  name: 'registerRepository',
  summary: "Register a checkout; only a local caller's own directory is recorded",
  role: 'agent',
  input: z.strictObject({
    ...checkoutIdentity,
    exact: z
      .boolean()
      .optional()
      .describe('Take this very name, even if it is in use; people only'),
  }),
  output: repositorySchema,
});

export const listRepositories = defineOperation({
  name: 'listRepositories',
  summary: 'List the repositories that are registered or have pages',
  role: 'reader',
  input: z.strictObject(paging(200)),
  output: listOf(repositorySchema),
});

export const removeRepository = defineOperation({
  name: 'removeRepository',
  summary: "Forget a repository's checkouts; its pages stay, and so does its claim to the name",
  role: 'editor',
  input: z.strictObject({ name: text(500) }),
  output: repositorySchema,
});

export const repositoryOperations = {
  findRepository,
  registerRepository,
  listRepositories,
  removeRepository,
};
