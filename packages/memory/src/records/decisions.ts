import { keyOf, WikiError } from '@wiki/core/api';
import type { Context } from '@wiki/core/extend';
import type * as z from 'zod';
import type { PlannedChange } from '../api/proposals.ts';
import type { decisionSchema } from '../api/records.ts';
import { type Draft, planRecord } from './changes.ts';
import { statusOf, textOf } from './fields.ts';
import { recordAt } from './lookup.ts';
import { bullets, linkTo, paragraphs, section } from './wording.ts';

export function draftDecision(repo: string, input: z.output<typeof decisionSchema>): Draft {
  const { title, supersedes, anchors } = input;
  const body = paragraphs(
    section('Context', input.context),
    section('Decision', input.decision),
    section('Rationale', input.rationale),
    section('Alternatives', bullets(input.alternatives)),
  );
  const fields = {
    supersedes: supersedes || undefined,
    anchors: anchors?.length ? anchors : undefined,
  };
  return { repo, type: 'decision', title, body, fields };
}

/** The new decision, then the change to the one that it supersedes, if any. */
export async function planDecision(
  context: Context,
  draft: Draft,
  planned: PlannedChange[] = [],
): Promise<PlannedChange[]> {
  const supersedes = textOf(draft.fields?.supersedes);
  if (!supersedes) return [await planRecord(context, draft, planned)];
  if (statusOf({ fields: draft.fields ?? {} }) === 'superseded') {
    throw new WikiError(
      'VALIDATION',
      'A decision that supersedes another is active. Leave its status out: the old one is marked for you.',
    );
  }
  const { page: old, repo } = await recordAt(context, supersedes, { type: 'decision' });
  if (repo !== draft.repo) {
    throw new WikiError(
      'VALIDATION',
      `${old.path} belongs to ${repo}, so a decision of ${draft.repo} cannot supersede it. Pass repo: "${repo}".`,
    );
  }
  const successor = statusOf(old) === 'superseded' && textOf(old.fields.superseded_by);
  if (successor || planned.some((change) => keyOf(change.path) === old.key)) {
    throw new WikiError(
      'CONFLICT',
      `${old.path} is already superseded by ${successor || 'another decision of this plan'}. Supersede that one instead.`,
    );
  }
  const body = paragraphs(draft.body?.trimEnd(), `Supersedes ${linkTo(old.path)}.`);
  const fields = { ...draft.fields, supersedes: old.path };
  const created = await planRecord(context, { ...draft, body, fields }, planned);
  return [
    created,
    {
      path: old.path,
      base_rev: old.rev,
      fields: { status: 'superseded', superseded_by: created.path },
      append: `\nSuperseded by ${linkTo(created.path)}.\n`,
    },
  ];
}
