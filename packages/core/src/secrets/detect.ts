import { rules } from '@secretlint/secretlint-rule-preset-recommend';

export interface Secret {
  /** Such as `github` or `privatekey`. */
  kind: string;
  value: string;
  start: number;
}

type Rule = (typeof rules)[number];
type RuleContext = Parameters<Rule['create']>[0];
type Source = Parameters<NonNullable<ReturnType<Rule['create']>['file']>>[0];

interface Report {
  message: { id: string; data?: Record<string, string> };
  range: readonly [number, number];
}

/**
 * What the rule set misses: our own tokens, and private keys that are short, indented or quoted.
 * It finds AWS key ids only together with account numbers, which are no secret and slow to seek.
 */
const OWN_RULES = {
  aws: /\b(?:A3T[A-Z\d]|A(?:KI|SI|GP|ID|RO|IP|NP|NV)A)[A-Z\d]{16}\b/g,
  wiki: /\bwiki_(?=[\w-]{0,42}[A-Z])[\w-]{43}(?![\w-])/g,
  privatekey:
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s>]{1,40}[A-Za-z\d+/]{60}[\w+/=\s>]{0,10000}(?:-----END [A-Z ]{0,40}-----)?/g,
};

/** Documentation is full of `user:secret@host`; a generated password is long and mixed. */
const hasStrongPassword = (url: string) =>
  /:\/\/[^:]*:(?=[^@]*\d)(?=[^@]*[a-z])[^@]{12,}@/i.test(url);

function isCertain(kind: string, value: string): boolean {
  if (kind === 'basicauth' || kind === 'database-connection-string')
    return hasStrongPassword(value);
  return !/EXAMPLE|x{8}|X{8}|-your-/.test(value);
}

/**
 * Runs secretlint's recommended rules without its engine, whose profiler keeps every run in memory
 * and which lets a comment in the text switch the rules off.
 */
export async function findSecrets(content: string): Promise<Secret[]> {
  const secrets: Secret[] = [];
  const source = { content, filePath: 'page.md', ext: '.md', contentType: 'text' } as Source;
  for (const rule of rules) {
    const kind = rule.meta.id.replace('@secretlint/secretlint-rule-', '');
    if (kind === 'filter-comments') continue;
    const context = {
      createTranslator: () => (id: string, data: Report['message']['data']) => ({ id, data }),
      report({ message: { id, data }, range: [from, to] }: Report) {
        // The range of an AWS secret key starts at its label, and so misses its end.
        const value = id === 'AWSSecretAccessKey' && data?.KEY ? data.KEY : content.slice(from, to);
        if (isCertain(kind, value))
          secrets.push({ kind, value, start: content.indexOf(value, from) });
      },
    };
    await rule.create(context as unknown as RuleContext, {}).file?.(source);
  }
  const starts = new Set(secrets.map((secret) => secret.start));
  for (const [kind, pattern] of Object.entries(OWN_RULES)) {
    for (const { 0: value, index: start } of content.matchAll(pattern)) {
      if (!starts.has(start) && isCertain(kind, value)) secrets.push({ kind, value, start });
    }
  }
  return secrets.sort((a, b) => a.start - b.start);
}

export async function scrubSecrets(text: string): Promise<string> {
  let scrubbed = '';
  let end = 0;
  for (const { start, value } of await findSecrets(text)) {
    if (start >= end) scrubbed += `${text.slice(end, start)}[redacted]`;
    end = Math.max(end, start + value.length);
  }
  return scrubbed + text.slice(end);
}
