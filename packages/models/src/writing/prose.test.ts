import { memoryOperations as memory } from '@wiki/memory/api';
import { describe, expect, test, vi } from 'vitest';
import { CREDENTIAL, modelledWiki } from '../testing/modelled-wiki.ts';
import { endpointOf, standIn } from '../testing/stand-in.ts';

const repo = 'shop';
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

async function setUp(answer) {
  const provider = await standIn({ answer: () => answer });
  return { provider, ...(await modelledWiki({ llm: endpointOf(provider) })) };
}

describe('a handoff', () => {
  const told = `Asked to fix the cart with ${CREDENTIAL}. ${'Much was tried. '.repeat(80)}The tax test still fails.`;
  const leave = (wiki, conversation, summary, final) =>
    wiki.call(memory.leaveHandoff, { repo, conversation, summary, final });
  const waiting = (wiki) => wiki.context.read.scanEntries('models.queue', { limit: 9 });

  test('is summarised after the conversation ends, from more than the plain one holds', async () => {
    const { wiki, provider, start } = await setUp({
      summary: `Cart fixed. ${'So on. '.repeat(99)}`,
    });
    start();
    const { page } = await leave(wiki, 'one', told, false);
    await eventually(async () => expect(await waiting(wiki)).toHaveLength(1));
    expect(JSON.stringify(await waiting(wiki))).not.toContain(CREDENTIAL);
    expect(provider.requests).toEqual([]);

    await leave(wiki, 'one', '', true);
    await eventually(async () => expect(await waiting(wiki)).toEqual([]));
    const { content, author } = await wiki.getPage({ path: page.path });
    const summary = content.split('---\n').at(-1).trim();
    expect(summary).toMatch(/^Cart fixed\. .*… \(Summary by stand-in\.\)$/);
    expect([summary.length, author]).toEqual([499, 'stand-in']);
    expect(provider.requests).toHaveLength(1);
    expect(provider.requests[0].body.messages[1].content).toContain('The tax test still fails.');
  });

  test('that a later conversation has resolved stays resolved', async () => {
    const { wiki, start } = await setUp({
      summary: 'The cart is fixed, and the tax test fails.',
      records: [],
    });
    const pages = [
      (await leave(wiki, 'one', told, true)).page,
      (await leave(wiki, 'two', told, true)).page,
    ];
    await eventually(async () => expect(await waiting(wiki)).toHaveLength(3));
    start();
    await eventually(async () => expect(await waiting(wiki)).toEqual([]));
    expect(await Promise.all(pages.map(({ path }) => wiki.getPage({ path })))).toMatchObject([
      { author: 'writer', fields: { status: 'resolved' } },
      { author: 'stand-in', fields: { status: 'open' } },
    ]);
  });
});

describe('upkeep', () => {
  async function proposals(answer) {
    const { wiki } = await setUp(answer);
    for (const word of ['size', 'expiry', 'keys', 'warming', 'eviction']) {
      const note = { repo, type: 'knowledge', title: `Cache ${word}`, fields: { tags: ['cache'] } };
      await wiki.call(memory.addRecord, { ...note, content: `The cache and its ${word}.` });
    }
    const made = (await wiki.call(memory.runUpkeep, { repo })).proposals;
    const shown = await Promise.all(
      made.map(({ path }) => wiki.call(memory.getProposal, { path })),
    );
    return shown.map(({ changes }) => changes[0].patch.replace(/^\+/gm, ''));
  }

  test('proposes at most five reflections and a summary, each naming its model', async () => {
    const [digest, consolidation] = await proposals({ paragraphs: [...'abcdef'] });
    expect(digest).toContain('## Reflections\n\n- a\n- b\n- c\n- d\n- e\n\nWritten by stand-in.');
    expect(consolidation).toContain('## Summary\n\na\n\nb\n\nc\n\nd\n\nWritten by stand-in.');
  });

  test.each([
    [{ paragraphs: ['a', 'b', ' '] }, 'stand-in wrote too little'],
    ['not JSON', 'stand-in answered in an unexpected form'],
  ])(
    'still proposes its digest after %o, and says why it has no reflections',
    async (answer, reason) => {
      const [digest] = await proposals(answer);
      expect(digest).toContain(`No reflections could be written: ${reason}.`);
      expect(digest).toContain('cache-size');
    },
  );
});

describe('an answer about code', () => {
  const passages = [
    { place: 'src/cart.ts:10-20', text: "fetch('api.local:8080')" },
    { place: 'src/tax.ts:1-5', text: 'rate' },
  ];

  test('keeps only the citations that were retrieved', async () => {
    const { models } = await setUp({
      statements: [
        {
          text: 'It calls api.local:8080, at cart.ts:12.',
          passages: ['src/cart.ts:10-20', 'src/made-up.ts:1-2'],
        },
        { text: 'Invented.', passages: ['src/cart.ts:90-99'] },
        { text: 'See src/cart.ts:400.', passages: ['src/cart.ts:10-20'] },
        { text: 'Uncited.', passages: [] },
      ],
    });
    expect(await models.answer('How?', passages)).toEqual({
      model: 'stand-in',
      statements: [
        { text: 'It calls api.local:8080, at cart.ts:12.', places: ['src/cart.ts:10-20'] },
      ],
    });
  });

  test.each([
    [{ statements: [] }, 'stand-in found no answer in them'],
    ['not JSON', 'stand-in answered in an unexpected form'],
  ])('says why there is none', async (answer, problem) => {
    expect(await (await setUp(answer)).models.answer('How?', passages)).toEqual({ problem });
  });
});
