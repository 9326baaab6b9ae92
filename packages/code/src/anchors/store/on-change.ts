import { WikiError } from '@wiki/core/api';
import type { PageChange, Transaction } from '@wiki/core/extend';
import { type Anchor, anchorsOf, isGlob, refusal } from '../anchor.ts';
import { CONFIRMED_FIELD } from '../api.ts';
import { IMPORTED, REPLACED, UNRECORDED } from '../notices.ts';
import { backdate, noteFingerprinted } from './accepting.ts';
import {
  anchoringFields,
  hashed,
  type Ledger,
  ledgers,
  saveLedger,
  settled,
  unfile,
} from './ledger.ts';
import { type AnchorOptions, bringsOwnCheckout, checkoutHere } from './options.ts';
import { carryBaselines, rememberNames } from './repointing.ts';

/** A page outside the repositories' folders belongs to the one where its anchors were written. */
async function writersRepository(options: AnchorOptions, transaction: Transaction) {
  if (!transaction.actor.repo) return null;
  return options
    .repositoryNamed(transaction, undefined)
    .catch((error) => (error instanceof WikiError ? null : Promise.reject(error)));
}

/** Fingerprints the anchors here, or leaves that to the writer, and says what names nothing. */
async function fingerprint(
  options: AnchorOptions,
  transaction: Transaction,
  { repo, entries }: Ledger,
  anchors: Anchor[],
  rev: number,
): Promise<string[] | undefined> {
  const awaitedBy = bringsOwnCheckout(transaction) ? rev : undefined;
  const entryOf = (text: string) => entries[hashed(text)] ?? { baseline: null };
  for (const { text } of anchors) entries[hashed(text)] = { ...entryOf(text), awaitedBy };
  const root = await checkoutHere(options, transaction, repo);
  if (!root) return undefined;
  const { takeBaselines, workingTree } = await import('../checkout/index.ts');
  const { baselines, problems } = await takeBaselines(workingTree(root, options.cacheDir), anchors);
  for (const { anchor, baseline } of baselines)
    entries[hashed(anchor)] = settled(entryOf(anchor), baseline);
  return problems;
}

/** Only two things vouch for the present code: writing a new anchor, and a confirming revision. */
export async function keepLedger(
  options: AnchorOptions,
  transaction: Transaction,
  { kind, before, after }: PageChange,
): Promise<string[] | undefined> {
  const proposal = after && options.proposalIn?.(after.page);
  if (before && proposal?.accepted && !options.proposalIn?.(before.page)?.accepted)
    await backdate(transaction, before.page.id);
  const fields = anchoringFields(options, after?.page);
  const earlier = anchoringFields(options, before?.page);
  if (!after || !fields.anchors) {
    if (before && earlier.anchors) await unfile(transaction.write, before.page.id);
    return undefined;
  }
  const { id, path, rev } = after.page;
  const previous = anchorsOf(earlier);
  const { anchors, problems } = anchorsOf(fields);
  const faults = problems.filter((problem) => !previous.problems.includes(problem));

  const kept = await ledgers.get(transaction.read, String(id));
  const ledger: Ledger = structuredClone(kept) ?? { repo: null, entries: {}, confirmations: [] };
  const stamp = fields[CONFIRMED_FIELD] ? hashed(fields[CONFIRMED_FIELD]) : undefined;
  const stamped = stamp !== undefined && !ledger.confirmations.includes(stamp);
  if (stamped) ledger.confirmations.push(stamp);
  const written = kind === 'create' || kind === 'update';
  const confirms = stamped && written && hashed(earlier[CONFIRMED_FIELD] ?? null) !== stamp;
  const isNew = ({ text }: Anchor) =>
    !previous.anchors.some((old) => old.text === text) && !ledger.entries[hashed(text)];
  const added = written || kind === 'import' ? anchors.filter(isNew) : [];
  const due = confirms ? anchors : added;
  const replacing = confirms
    ? []
    : carryBaselines(ledger, { added, before: previous.anchors, now: anchors });
  const waiting = (written ? replacing : added).filter((anchor) => !isGlob(anchor));
  for (const { text } of waiting) ledger.entries[hashed(text)] ??= { baseline: null, held: true };
  if (confirms) for (const { text } of due) delete ledger.entries[hashed(text)]?.held;
  const keys = due.map(({ text }) => hashed(text)).filter((key) => !ledger.entries[key]?.held);
  noteFingerprinted(transaction, { id, keys, before: kept });
  rememberNames(ledger, anchors);
  ledger.repo = options.repositoryOfPage(path) ?? ledger.repo;
  if (due.length > 0) ledger.repo ??= await writersRepository(options, transaction);

  const unnamed = due.length > 0 ? await fingerprint(options, transaction, ledger, due, rev) : [];
  faults.push(...(unnamed ?? []));
  // What is imported, restored or moved was written earlier, and must not be lost over an anchor.
  if (faults.length > 0 && written && !proposal) throw refusal(faults);
  if (waiting.length > 0) faults.push(written ? REPLACED : IMPORTED);
  await saveLedger(transaction.write, after.page, ledger, kept);
  const needsCheckout = bringsOwnCheckout(transaction) || !due.every(isGlob);
  return !unnamed && needsCheckout ? [...faults, UNRECORDED] : faults;
}
