import { expect, test } from 'vitest';
import { message, plain } from './message.ts';

test('stored text holds no mention, markup or labelled link', () => {
  expect(plain('@everyone <@1> <@&2>\n# **a** [b](c)')).toBe(
    '@\u200beveryone \\<@1\\> \\<@&2\\> \\# \\*\\*a\\*\\* \\[b\\](c)',
  );
});

test("a message ends after the last whole entry that fits Discord's limit", () => {
  const entry = 'x'.repeat(600);
  expect(message(['Head', entry, entry, entry, entry])).toBe(
    `Head\n${entry}\n${entry}\n${entry}\n…`,
  );
});
