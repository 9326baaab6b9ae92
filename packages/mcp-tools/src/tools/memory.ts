import { type Caller, formatRef, WikiError } from '@wiki/core/api';
import { memoryOperations as memory, type Proposal, type Receipt } from '@wiki/memory/api';
import { requireWorkspace, workspaceContext, writeInWorkspace } from '@wiki/memory/workspace';
import * as z from 'zod';
import { defineTool, type Session, type Tool } from '../tool.ts';
import { oneLine, shortTime } from '../wording.ts';

/** More than a person will read in a client's dialog. */
const QUESTION_CHARACTERS = 6000;
const LISTED_PAGES = 110;

/** Every conversation pays for the list of tools, so what they all share is explained only once. */
const common = {
  repo: z.string().optional(),
  author: z.string().optional(),
  comment: z.string().optional(),
};

function receiptText({ also, similar, warnings, ...record }: Receipt): string {
  const waiting = record.type === 'proposal' && record.status === 'pending';
  const others = also.slice(0, LISTED_PAGES).map(formatRef);
  return [
    `${formatRef(record)} saved (${record.type}, ${record.status})`,
    ...(waiting ? ['Nothing changes until a person accepts it. Tell the user.'] : []),
    ...similar
      .slice(0, 10)
      .map((page) => `Similar to ${formatRef(page)} "${oneLine(page.title, 100)}"`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...(also.length > 0 ? ['Also written:', ...others] : []),
    ...(also.length > others.length ? [`and ${also.length - others.length} more`] : []),
  ].join('\n');
}

const writeIn = (...call: Parameters<typeof writeInWorkspace>): Promise<string> =>
  writeInWorkspace(...call).then(receiptText);

/** The person is shown everything that a yes would write. */
function questionAbout(proposal: Proposal, decision: string): string {
  const opening = `${decision === 'accept' ? 'Accept' : 'Reject'} ${formatRef(proposal)}, proposed by ${proposal.created_by}?\n${oneLine(proposal.title)}`;
  if (decision !== 'accept') return opening;
  if (proposal.problems.length > 0) throw new WikiError('VALIDATION', proposal.problems.join(' '));
  const conflict = proposal.changes.find((change) => change.conflict)?.conflict;
  if (conflict)
    throw new WikiError('CONFLICT', `${conflict} Reject the proposal, and make it again.`);
  const question = [opening, ...proposal.changes.map((change) => change.patch)].join('\n\n');
  if (question.length <= QUESTION_CHARACTERS) return question.replace(/[^\P{Cc}\n\t]/gu, ' ');
  throw new WikiError(
    'TOO_LARGE',
    `The proposal is too long to show here. Ask the user to read it in the site's inbox, or with: wiki proposals show ${proposal.path}`,
  );
}

const verdict = z.strictObject({
  path: z.string(),
  decision: z.enum(['accept', 'reject']),
  ...common,
});

async function decide(
  wiki: Caller,
  { repo: _, ...input }: z.output<typeof verdict>,
  session: Session,
): Promise<Receipt> {
  if (!session.confirm) return wiki.call(memory.decideProposal, input);
  const proposal = await wiki.call(memory.getProposal, { path: input.path });
  if (proposal.status !== 'pending')
    throw new WikiError(
      'CONFLICT',
      `${formatRef(proposal)} is ${proposal.status || 'not valid'}, not pending.`,
    );
  const person = await session.confirm(questionAbout(proposal, input.decision));
  if (!person)
    throw new WikiError(
      'FORBIDDEN',
      `The user did not confirm. ${formatRef(proposal)} stays pending.`,
    );
  return person.call(memory.decideProposal, { ...input, path: proposal.path, rev: proposal.rev });
}

export const memoryTools: Tool[] = [
  defineTool({
    name: 'get_today_context',
    title: 'Get context',
    description:
      'Call first: the last handoff, work in progress, goals, recent decisions and what is waiting. In these tools, repo defaults to your checkout; "personal" means none.',
    input: memory.getContext.input.extend({ repo: common.repo }),
    operations: [memory.getContext],
    run: async (wiki, input) => (await workspaceContext(wiki, input)).text,
  }),
  defineTool({
    name: 'log_decision',
    title: 'Log a decision',
    description: 'Record a settled choice and why, as soon as it is made.',
    input: memory.logDecision.input.extend(common),
    operations: [memory.logDecision],
    run: (wiki, input) =>
      writeIn(wiki, input.repo, (repo) => wiki.call(memory.logDecision, { ...input, repo })),
  }),
  defineTool({
    name: 'confirm_plan',
    title: 'Save a plan',
    description:
      'Save a plan that the user agreed to: a project, its tasks and decisions, all or none. Priority 1 is highest.',
    input: memory.confirmPlan.input.extend(common),
    operations: [memory.confirmPlan],
    run: (wiki, input) =>
      writeIn(wiki, input.repo, (repo) => wiki.call(memory.confirmPlan, { ...input, repo })),
  }),
  defineTool({
    name: 'add_record',
    title: 'Add a record',
    description:
      'Add a record. Fields: goal area, due; project goal, area, priority 1-5; task project, priority, assignee, due, artifact; knowledge kind (article, til, bookmark, note), url, tags; concept (a review card) tags; vision (an idea for later) why_blocked, depends_on; architecture anchors; proposal changes: [{path, base_rev, content|edits|fields|append}].',
    input: memory.addRecord.input.omit({ branch: true }).extend(common),
    operations: [memory.addRecord],
    run: (wiki, input) =>
      writeIn(wiki, input.repo, (repo, branch) =>
        wiki.call(memory.addRecord, { ...input, repo, branch }),
      ),
  }),
  defineTool({
    name: 'set_status',
    title: 'Set a status',
    description:
      "Move a record on. Task: pending, in_progress, completed, cancelled. A promoted vision becomes a task. A wrong status is answered with the record's choices.",
    input: memory.setStatus.input.omit({ base_rev: true }).extend(common),
    operations: [memory.setStatus],
    async run(wiki, input) {
      const repo = input.repo && (await requireWorkspace(wiki, input.repo)).repo;
      return receiptText(await wiki.call(memory.setStatus, { ...input, repo }));
    },
  }),
  defineTool({
    name: 'set_session_handoff',
    title: 'Leave a handoff',
    description:
      "Before you stop, tell the next agent on this branch where things stand. Replaces the branch's last handoff.",
    input: memory.setHandoff.input.extend(common),
    operations: [memory.setHandoff],
    run: (wiki, input) =>
      writeIn(wiki, input.repo, (repo, branch) =>
        wiki.call(memory.setHandoff, { ...input, repo, branch: input.branch ?? branch }),
      ),
  }),
  defineTool({
    name: 'confirm_proposal',
    title: 'Confirm a proposal',
    description: 'Ask the user to accept or reject a proposal. Only a person can accept.',
    input: verdict,
    operations: [memory.getProposal, memory.decideProposal],
    destructive: true,
    run: async (wiki, input, session) => receiptText(await decide(wiki, input, session)),
  }),
  defineTool({
    name: 'submit_review',
    title: 'Submit a review',
    description: 'Record how well the user recalled a concept, which schedules its next review.',
    input: memory.submitReview.input.extend(common),
    operations: [memory.submitReview],
    async run(wiki, input) {
      const review = await wiki.call(memory.submitReview, input);
      return `${formatRef(review)} reviewed; next due ${shortTime(review.due)}`;
    },
  }),
];
