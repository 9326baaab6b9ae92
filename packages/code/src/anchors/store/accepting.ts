import type { Transaction } from '@wiki/core/extend';
import { type Ledger, ledgers } from './ledger.ts';

// Accepting a proposal writes its pages and then marks it, in one transaction. Those pages were
// written for the code as it was when they were proposed.

interface Fingerprinted {
  id: number;
  /** The entries that took, or await, the present code. */
  keys: string[];
  before: Ledger | undefined;
}

const fingerprinted = new WeakMap<Transaction, Fingerprinted[]>();

export function noteFingerprinted(transaction: Transaction, page: Fingerprinted): void {
  const pages = fingerprinted.get(transaction) ?? [];
  pages.push(page);
  fingerprinted.set(transaction, pages);
}

/** Gives the pages that this transaction wrote the baselines that the proposal has. */
export async function backdate(transaction: Transaction, proposalId: number): Promise<void> {
  const { write } = transaction;
  const proposal = await ledgers.get(write, String(proposalId));
  for (const { id, keys, before } of fingerprinted.get(transaction) ?? []) {
    const ledger = structuredClone(await ledgers.get(write, String(id)));
    if (!ledger) continue;
    for (const key of keys) {
      const baseline = proposal?.entries[key]?.baseline ?? before?.entries[key]?.baseline ?? null;
      ledger.entries[key] = { ...ledger.entries[key], baseline, held: true };
    }
    await ledgers.put(write, String(id), ledger);
  }
}
