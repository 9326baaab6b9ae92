import { type ParsedInputOf, WikiError } from '@wiki/core/api';
import {
  type Attribution,
  type Context,
  implement,
  type Transaction,
  transact,
} from '@wiki/core/extend';
import { readFrontmatter } from '@wiki/core/markdown';
import type { Activity } from '../activity/activity.ts';
import type { PlannedChange } from '../api/proposals.ts';
import * as api from '../api/records.ts';
import { applyResolving, planHandoff } from '../handoffs/handoffs.ts';
import { propose } from '../proposals/proposing.ts';
import { newNameWarnings, repositoryNamed } from '../repositories/registry.ts';
import { type Draft, freePath, planRecord, receiptOf, validFields } from './changes.ts';
import { draftDecision, planDecision } from './decisions.ts';
import { similarRecords } from './duplicates.ts';
import { statusOf } from './fields.ts';
import { bullets, excerptOf, headingOf, linkTo, paragraphs, section } from './wording.ts';

/** Content may be a whole page, whose frontmatter and title are then not doubled. */
function draftOf(repo: string, input: ParsedInputOf<typeof api.addRecord>): Draft {
  const { type, title, content = '' } = input;
  const { fields: own, bodyStart } = readFrontmatter(content);
  const text = Object.keys(own).length > 0 ? content.slice(bodyStart) : content;
  const [first = ''] = text.trimStart().split(/\r?\n/, 1);
  const titled = [`# ${title}`, headingOf(title)].includes(first.trim());
  const body = (titled ? text.trimStart().slice(first.length) : text).replace(/^[\r\n]+/, '');
  const defaults = type === 'handoff' && { branch: input.branch };
  const fields = validFields({ type, fields: { ...defaults, ...own, ...input.fields } });
  if (statusOf({ fields }) === 'promoted')
    throw new WikiError('VALIDATION', 'Add the vision first, then set its status to promoted.');
  return { repo, type, title, body, fields };
}

async function plan(context: Context, draft: Draft): Promise<PlannedChange[]> {
  if (draft.type === 'decision') return planDecision(context, draft);
  if (draft.type === 'handoff') return planHandoff(context, draft);
  return [await planRecord(context, draft)];
}

async function planProject(
  context: Context,
  project: Draft,
  drafts: Draft[],
): Promise<PlannedChange[]> {
  const path = await freePath(context, project, project.title);
  const changes: PlannedChange[] = [];
  const links = { task: [] as string[], decision: [] as string[] };
  for (const draft of drafts) {
    const isTask = draft.type === 'task';
    const planned = isTask
      ? [
          await planRecord(
            context,
            { ...draft, fields: { project: path, ...draft.fields } },
            changes,
          ),
        ]
      : await planDecision(context, draft, changes);
    changes.push(...planned);
    links[isTask ? 'task' : 'decision'].push(
      ...planned.slice(0, 1).map((change) => linkTo(change.path)),
    );
  }
  const body = paragraphs(
    section('Tasks', bullets(links.task)),
    section('Decisions', bullets(links.decision)),
  );
  return [{ ...(await planRecord(context, { ...project, body })), path }, ...changes];
}

export function addingHandlers(activity: Activity) {
  /** Duplicates are sought before the write lock is taken. */
  async function save(
    context: Context,
    drafts: Draft[],
    by: Attribution,
    planWrites: (transaction: Transaction) => Promise<PlannedChange[]>,
  ): Promise<api.Receipt> {
    const similar = await similarRecords(context, drafts);
    const warnings = drafts[0] && (await newNameWarnings(context, drafts[0].repo));
    return transact(context, async (transaction) => {
      const saved = await applyResolving(transaction, await planWrites(transaction), by);
      await activity.noteDecisions(transaction, saved);
      // A decision resembles the one that it supersedes, and its writer knows of that one.
      return receiptOf(
        saved,
        similar.filter(({ path }) => !saved.some((page) => page.path === path)),
        warnings,
      );
    });
  }

  return [
    implement(api.logDecision, async (context, input) => {
      const draft = draftDecision(await repositoryNamed(context, input.repo), input);
      return save(context, [draft], input, (transaction) => planDecision(transaction, draft));
    }),

    implement(api.confirmPlan, async (context, input) => {
      const repo = await repositoryNamed(context, input.repo);
      const drafts = [
        ...input.tasks.map(
          ({ title, content, ...fields }): Draft => ({
            repo,
            type: 'task',
            title,
            body: content,
            fields,
          }),
        ),
        ...(input.decisions ?? []).map((decision) => draftDecision(repo, decision)),
      ];
      const project: Draft = { repo, type: 'project', title: input.title };
      return save(context, drafts, input, (transaction) =>
        planProject(transaction, project, drafts),
      );
    }),

    implement(api.addRecord, async (context, input) => {
      if (input.type === 'proposal' && !input.fields?.changes) {
        throw new WikiError(
          'VALIDATION',
          "To propose a record, give that record's type with propose: true. To propose edits, give fields.changes: [{path, base_rev, and content, edits, fields or append}].",
        );
      }
      const draft = draftOf(await repositoryNamed(context, input.repo), input);
      if (draft.type !== 'proposal' && !input.propose)
        return save(context, [draft], input, (transaction) => plan(transaction, draft));
      const similar = await similarRecords(context, [draft]);
      const warnings = await newNameWarnings(context, draft.repo);
      return transact(context, async (transaction) => {
        const proposal =
          draft.type === 'proposal'
            ? draft
            : {
                repo: draft.repo,
                title: `Add ${draft.type}: ${draft.title}`,
                body: excerptOf(draft.type, draft.body ?? '', 1000),
                fields: { new_record: true, changes: await plan(transaction, draft) },
              };
        return receiptOf([await propose(transaction, proposal, input)], similar, warnings);
      });
    }),
  ];
}
