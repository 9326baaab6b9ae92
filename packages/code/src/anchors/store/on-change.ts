import { WikiError } from '@wiki/core/api';
import type { PageChange, Transaction } from '@wiki/core/extend';
import { type Anchor, anchorsOf, isGlob, refusal } from '../anchor.ts';
import { CONFIRMED_FIELD } from '../api.ts';
import { UNRECORDED } from '../notices.ts';
import { hashed, type Ledger, ledgers, saveLedger, unfile } from './ledger.ts';
import { type AnchorOptions, bringsOwnCheckout, checkoutHere } from './options.ts';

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
  for (const { text } of anchors)
    entries[hashed(text)] = { baseline: entries[hashed(text)]?.baseline ?? null, awaitedBy };
  const root = await checkoutHere(options, transaction, repo);
  if (!root) return undefined;
  const { takeBaselines, workingTree } = await import('../checkout/index.ts');
  const { baselines, problems } = await takeBaselines(workingTree(root, options.cacheDir), anchors);
  for (const { anchor, baseline } of baselines) entries[hashed(anchor)] = { baseline };
  return problems;
}

/** Only two things set a baseline: an anchor's first appearance, and a confirming revision. */
export async function keepLedger(
  options: AnchorOptions,
  transaction: Transaction,
  { kind, before, after }: PageChange,
): Promise<string[] | undefined> {
  if (!after?.page.fields.anchors) {
    if (before?.page.fields.anchors) await unfile(transaction.write, before.page.id);
    return undefined;
  }
  const { id, path, rev, fields } = after.page;
  const previous = anchorsOf(before?.page.fields ?? {});
  const { anchors, problems } = anchorsOf(fields);
  const faults = problems.filter((problem) => !previous.problems.includes(problem));

  const kept = await ledgers.get(transaction.read, String(id));
  const ledger: Ledger = structuredClone(kept) ?? { repo: null, entries: {}, confirmations: [] };
  const stamp = fields[CONFIRMED_FIELD] ? hashed(fields[CONFIRMED_FIELD]) : undefined;
  const stamped = stamp !== undefined && !ledger.confirmations.includes(stamp);
  if (stamped) ledger.confirmations.push(stamp);
  const fromAuthor = kind === 'create' || kind === 'update' || kind === 'import';
  const confirms =
    stamped && fromAuthor && hashed(before?.page.fields[CONFIRMED_FIELD] ?? null) !== stamp;
  const isAdded = ({ text }: Anchor) => !previous.anchors.some((old) => old.text === text);
  const due = anchors.filter(
    (anchor) => confirms || (fromAuthor && isAdded(anchor) && !ledger.entries[hashed(anchor.text)]),
  );
  ledger.repo = options.repositoryOfPage(path) ?? ledger.repo;
  if (due.length > 0) ledger.repo ??= await writersRepository(options, transaction);

  const unnamed = due.length > 0 ? await fingerprint(options, transaction, ledger, due, rev) : [];
  faults.push(...(unnamed ?? []));
  // What is imported, restored or moved was written earlier, and must not be lost over an anchor.
  if (faults.length > 0 && (kind === 'create' || kind === 'update')) throw refusal(faults);
  await saveLedger(transaction.write, after.page, ledger, kept);
  const needsCheckout = bringsOwnCheckout(transaction) || !due.every(isGlob);
  return !unnamed && needsCheckout ? [...faults, UNRECORDED] : faults;
}
