// Scripts written without spaces: each character is a word, and `pairOf` joins the neighbours.
const UNSPACED = String.raw`[[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰ]&&[\p{L}\p{Nl}]]`;
const SYLLABLE = String.raw`[\u1100-\u115f][\u1160-\u11ff]{1,2}|${UNSPACED}[\p{M}\uff9e\uff9f]{0,4}`;
const LETTER = String.raw`[[\p{L}\p{N}]--${UNSPACED}]`;
const INNER = String.raw`[${LETTER}\p{M}_\u00ad\u200c\u200d]`;
// Repeats are bounded, so that a page that is one long word stays within the matcher's stack.
const RUN = `${LETTER}${INNER}{0,127}`;
const WORD = String.raw`[CFcf]#(?!${LETTER})|${RUN}(?:(?:['’]|(?:\\_){1,2})${RUN}){0,8}(?:\+\+)?|${SYLLABLE}|\p{EPres}`;

// Built on first use: the Unicode classes cost milliseconds, which a start should not pay.
let wordPattern: RegExp | undefined;
let unspacedPattern: RegExp | undefined;

export function isUnspaced(word: string): boolean {
  unspacedPattern ??= new RegExp(`^${UNSPACED}`, 'v');
  return unspacedPattern.test(word);
}

/**
 * Calls `visit` for each word in order, until it returns true. `joined` says that the word
 * continues the one before, as in `src/a.ts`, `1.2`, `std::map` or Chinese text.
 */
export function scanWords(
  text: string,
  visit: (word: string, start: number, joined: boolean) => unknown,
): void {
  wordPattern ??= new RegExp(WORD, 'gv');
  let end = 0;
  for (;;) {
    wordPattern.lastIndex = end;
    const match = wordPattern.exec(text);
    if (!match) return;
    const joined = end > 0 && joins(text, end, match.index);
    end = match.index + match[0].length;
    if (visit(match[0], match.index, joined) === true) return;
  }
}

function joins(text: string, from: number, to: number): boolean {
  if (to - from === 1) return text[from] !== ' ' && '-./\\:@‑–'.includes(text.charAt(from));
  return to === from || (to - from === 2 && text.startsWith('::', from));
}

const CONTRACTION = /['’](?:s|d|m|ll|re|ve)$/i;

/** Drops case, accents, width, underscores and apostrophes. Russian `й` is a letter of its own. */
export function fold(word: string): string {
  if (/^[a-zA-Z0-9]*$/.test(word)) return word.toLowerCase();
  return word
    .replace(CONTRACTION, '')
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('и\u0306', 'й')
    .replace(
      /[^\p{L}\p{N}\p{M}\p{EPres}+#]|[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[\ufe00-\ufe0f]/gu,
      '',
    )
    .replace(/[øłđıæœßς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** Letters that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
};

const PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}[\p{Lo}\p{M}]*/gu;
const MAX_PARTS = 12;

/** The words inside an identifier: `getUserById`, `utf8`, `MAX_PATH`. None for a plain word. */
export function partsOf(word: string): string[] {
  if (/^[A-Z]?[a-z]*$|^.(?:\+\+|#)$|n['’]t$/.test(word)) return [];
  const plain = word.replace(CONTRACTION, '').normalize('NFKC');
  const parts = plain.replace(/[\u0300-\u036f]|\p{Cf}/gu, '').match(PART) ?? [];
  if (parts.length === 1 && !word.endsWith('++')) return [];
  // The pieces of a hash or of encoded data are noise.
  const isEncoded = parts.length > MAX_PARTS || /^(?=.*\d\D+\d)[\da-f]{7,}$/i.test(word);
  return isEncoded ? [] : parts;
}
