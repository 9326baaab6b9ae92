import { scrubSecrets } from '@wiki/core/extend';

const REDACTED = '[redacted]';

/** Nobody reads an automatic handoff before it is saved, so a likely credential is enough. */
const LIKELY: [RegExp, string][] = [
  [/(:\/\/[^\s/:@]{0,100}:)[^\s/]{1,500}@/g, `$1${REDACTED}@`],
  [/\b(Bearer|Basic) +(?=\S{0,40}[\d=A-Z])[\w.~+/=-]{12,}/g, `$1 ${REDACTED}`],
  [
    /((?:pass(?:word|wd|phrase)|pwd|credentials?|secret(?:[_-][\w-]{1,40})?|token|(?:api|access|private)[_-]?key|[_-](?:pass|pw|key|auth))["']? {0,3}[:=] {0,3})(?:"[^"\n]*"|'[^'\n]*'|\S+)/gi,
    `$1${REDACTED}`,
  ],
  ...[
    /(?<![\w-])PASS=/,
    /--(?:pass|password|passphrase|secret|token|api-key) /,
    /\b(?:mysql\w{0,10}|mariadb[\w-]{0,10})\b[^\n]{0,200}? -p/,
    /\b(?:sshpass|docker login)\b[^\n]{0,200}? -p ?/,
    /\bredis-cli\b[^\n]{0,200}? -a /,
    /\bcurl\b[^\n]{0,300}? (?:-u ?|--user[ =])["']?[^\s:]{0,100}:/,
  ].map(({ source }): [RegExp, string] => [
    new RegExp(String.raw`(${source})(?:"[^"\n]*"|'[^'\n]*'|\S+)`, 'g'),
    `$1${REDACTED}`,
  ]),
  [/-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}KEY-----|$)/g, REDACTED],
  [/\b(?:sk-[\w-]{20,}|AKIA[A-Z\d]{16}|eyJ[\w-]{10,}\.[\w.-]+)/g, REDACTED],
];

const isRandom = (word: string): boolean =>
  /[a-z]/.test(word) && /[A-Z]/.test(word) && (word.match(/\d+/g)?.length ?? 0) >= 3;

export async function scrubCredentials(text: string): Promise<string> {
  return LIKELY.reduce(
    (scrubbed, [pattern, replacement]) => scrubbed.replace(pattern, replacement),
    await scrubSecrets(text),
  ).replace(/[\w+=-]{28,}/g, (word) => (isRandom(word) ? REDACTED : word));
}
