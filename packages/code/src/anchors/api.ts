// Safe to import in a browser.
import {
  attribution,
  defineOperation,
  listOf,
  paging,
  pathArgument,
  refSchema,
  revNumber,
  text,
} from '@wiki/core/api';
import * as z from 'zod';
import { ANCHOR_STATES } from './states.ts';

export * from './states.ts';

/** The frontmatter field whose new value confirms a page's anchors. */
export const CONFIRMED_FIELD = 'anchors_confirmed';

export const ANCHORS_PER_PAGE = 200;
export const ANCHOR_CHARACTERS = 1000;

const hex = z.string().regex(/^[0-9a-f]{32,64}$/);

/** The code as it was when an anchor was saved or last confirmed. */
const baselineSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('area') }),
  z.strictObject({
    kind: z.enum(['file', 'symbol']),
    version: z.int().describe('Of the fingerprint algorithm'),
    fingerprint: hex,
    nameless: hex.optional().describe('Without its name, if nothing else in the file is alike'),
    blob: hex.describe("Git's id for the file's bytes"),
    commit: hex.optional(),
  }),
]);
export type Baseline = z.infer<typeof baselineSchema>;
export type CodeBaseline = Exclude<Baseline, { kind: 'area' }>;

const noteSchema = refSchema.extend({ title: z.string() });

const anchoredNoteSchema = noteSchema.extend({
  repo: z.string().nullable().describe('Null until it is saved or confirmed in a repository'),
  active: z.boolean(),
  anchors: z.array(
    z.object({
      anchor: z.string(),
      baseline: baselineSchema.nullable(),
      awaited_by: z.int().optional().describe('The revision whose writer may record its baseline'),
    }),
  ),
});
export type AnchoredNote = z.infer<typeof anchoredNoteSchema>;

const verdictSchema = z.object({
  anchor: z.string(),
  state: z.enum(ANCHOR_STATES),
  now: z.string().optional().describe('Where the code went, written as an anchor'),
  file: z.string().optional().describe('The file that holds the code now'),
  line: z.int().optional(),
  detail: z.string().optional(),
  diff: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

const checkedNoteSchema = noteSchema.extend({ anchors: z.array(verdictSchema) });
export type CheckedNote = z.infer<typeof checkedNoteSchema>;

const contextNoteSchema = checkedNoteSchema.extend({
  text: z.string().describe('The page below its frontmatter and title'),
  cut: z.boolean().describe('The page holds more than text'),
});
export type ContextNote = z.infer<typeof contextNoteSchema>;

const repo = text(500).optional();

const getCodeContext = defineOperation({
  name: 'getCodeContext',
  summary: 'Give the active notes on these files, most specific first, each with its state',
  role: 'reader',
  input: z.strictObject({
    files: z
      .array(text(4096).min(1))
      .min(1)
      .max(200)
      .describe('Absolute, or from the repository root'),
    repo,
    except: z.array(z.string()).max(10_000).optional().describe('Paths of notes already known'),
    ...paging(20, 100),
  }),
  output: listOf(contextNoteSchema).extend({
    repo: z.string(),
    outside: z.array(z.string()).describe('Those of the files that are not in this repository'),
  }),
});

const checkAnchors = defineOperation({
  name: 'checkAnchors',
  summary: 'Compare anchors with the working tree; the notes in the worst state come first',
  role: 'reader',
  input: z.strictObject({
    path: z.string().optional().describe('One page or subtree'),
    repo,
    since: text(255).optional().describe('Only drift that is new since this git revision'),
    ...paging(100),
  }),
  output: listOf(checkedNoteSchema).extend({
    totals: z.record(z.enum(ANCHOR_STATES), z.int()).describe('Anchors in the whole list'),
  }),
});

const confirmAnchors = defineOperation({
  name: 'confirmAnchors',
  summary: 'Say in a revision that a page still holds for the code as it is now',
  role: 'agent',
  input: z.strictObject({
    path: pathArgument,
    base_rev: revNumber.optional(),
    repo,
    ...attribution,
  }),
  output: refSchema.extend({ anchors: z.array(z.string()), warnings: z.array(z.string()) }),
});

const listAnchors = defineOperation({
  name: 'listAnchors',
  summary: 'List anchored pages with their fingerprints, for a client that has the checkout',
  role: 'reader',
  input: z.strictObject({
    paths: z.array(z.string()).max(1000).optional().describe('These pages'),
    prefix: z.string().optional().describe('Else this subtree'),
    repo: repo.describe("Else this repository's"),
    anchors: z.array(z.string()).optional().describe('With repo: only pages with one of these'),
    ...paging(1000),
  }),
  output: listOf(anchoredNoteSchema),
});

const listAnchorTexts = defineOperation({
  name: 'listAnchorTexts',
  summary: "List the anchors that a repository's pages have, and nothing else about them",
  role: 'reader',
  input: z.strictObject({ repo, ...paging(1000) }),
  output: listOf(z.string()),
});

const recordAnchors = defineOperation({
  name: 'recordAnchors',
  summary: 'Hand in the fingerprints of the anchors that a revision added or confirmed',
  role: 'agent',
  input: z.strictObject({
    path: pathArgument,
    rev: revNumber,
    repo: text(500),
    baselines: z
      .array(z.strictObject({ anchor: text(ANCHOR_CHARACTERS), baseline: baselineSchema }))
      .max(ANCHORS_PER_PAGE),
  }),
  output: z.object({ recorded: z.int() }),
});

export const anchorOperations = {
  getCodeContext,
  checkAnchors,
  confirmAnchors,
  listAnchors,
  listAnchorTexts,
  recordAnchors,
};
