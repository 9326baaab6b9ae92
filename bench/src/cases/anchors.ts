import { times } from '../corpus/random.ts';
import { FLAT, LARGE, timed } from './case.ts';
import { SOURCE_FILES, sourceFile } from './checkout.ts';
import { type Fixture, shared } from './fixture.ts';
import { decision, remembered } from './memory.ts';

const ANCHORED_FILES = 50;

export const anchoredFile = (f: Fixture): string =>
  sourceFile(f.random.between(0, ANCHORED_FILES - 1));

const anchoredDecision = async (f: Fixture, file: string) => ({
  ...(await remembered(f)),
  ...decision(f),
  anchors: [`${file}#step3`],
});

export const anchored = shared(async (f) => {
  const { repo } = await remembered(f);
  for (const file of times(ANCHORED_FILES, sourceFile)) {
    await f.call('logDecision', await anchoredDecision(f, file));
  }
  const { totals } = await f.call('checkAnchors', { repo });
  if (totals.fresh < ANCHORED_FILES)
    throw new Error(`Anchors not fresh: ${JSON.stringify(totals)}`);
  return { repo };
});

const another = (f: Fixture) =>
  anchoredDecision(f, sourceFile(f.random.between(ANCHORED_FILES, SOURCE_FILES - 1)));

export const anchorCases = [
  timed(
    'getCodeContext',
    '',
    async (f) => ({ ...(await anchored(f)), files: [anchoredFile(f)] }),
    FLAT,
  ),
  timed('checkAnchors', `${ANCHORED_FILES} notes`, anchored, LARGE),
  timed('listAnchors', `${ANCHORED_FILES} notes`, anchored),
  timed('listAnchorTexts', `${ANCHORED_FILES} notes`, anchored),
  timed('logDecision', 'anchored', another, LARGE),
  timed(
    'confirmAnchors',
    '',
    async (f) => ({ path: (await f.call('logDecision', await another(f))).path }),
    LARGE,
  ),
];
