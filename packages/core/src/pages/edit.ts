import { WikiError } from '../api/errors.ts';
import type { ParsedInputOf } from '../api/operation.ts';
import type { updatePage } from '../api/writing.ts';
import { appendText, replaceExactly, replaceSection, setFields } from '../markdown/index.ts';
import { checkContent } from './digest.ts';

export type Update = ParsedInputOf<typeof updatePage>;

const invalid = (message: string) => new WikiError('VALIDATION', `${message} Nothing was written.`);

/** The one change that an update asks for, as a function of the text that it applies to. */
export function editOf(update: Update): (text: string) => string {
  const { content, section, edits, append, fields } = update;
  const given = Object.entries({ content, edits, append, fields }).filter(
    ([, value]) => value !== undefined,
  );
  if (given.length > 1)
    throw invalid(`Give only one of ${given.map(([name]) => name).join(', ')} in a call.`);
  if (append !== undefined) {
    checkContent(append);
    return (text) => appendText(text, append, section);
  }
  if (content !== undefined) {
    if (update.base_rev === undefined) {
      throw invalid(
        'New content needs base_rev, the revision that you read, so that no later edit is lost.',
      );
    }
    checkContent(content);
    return (text) => (section === undefined ? content : replaceSection(text, section, content));
  }
  if (section !== undefined) throw invalid('section goes with content or append.');
  if (edits) return (text) => replaceExactly(text, edits);
  if (fields) return (text) => setFields(text, fields);
  throw invalid('Give content with base_rev, or edits, append or fields.');
}
