export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** How long ago, or the date once that is more than a month. */
export function ago(time: string, now = Date.now()): string {
  const elapsed = now - Date.parse(time);
  if (elapsed > 30 * 86_400_000)
    return new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });
  const [unit, ms] = UNITS.find(([, length]) => elapsed >= length) ?? [];
  return unit && ms ? `${count(Math.floor(elapsed / ms), unit)} ago` : 'just now';
}
