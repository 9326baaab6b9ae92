import { asWikiError } from '@wiki/core/api';

export interface Outcome {
  /** `changed` also stands for what a dry run would change. */
  state: 'ok' | 'changed' | 'skipped' | 'warning' | 'failed';
  message: string;
}

/** One line of what `setup`, `doctor` and their kin report. */
export interface Step extends Outcome {
  name: string;
}

/** A step that fails is reported, and does not keep the others from running. */
export async function step(name: string, work: () => Promise<Outcome> | Outcome): Promise<Step> {
  try {
    return { name, ...(await work()) };
  } catch (error) {
    return { name, state: 'failed', message: asWikiError(error).message };
  }
}
