import { existsSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { CONTEXT_CHARACTERS, type HookHandler } from '@wiki/clients/hooks';
import { anchorOperations, describeContext } from '@wiki/code/anchors/api';
import { toldNotes } from '@wiki/code/anchors/told';
import { WikiError } from '@wiki/core/api';
import { cacheDirOf } from '@wiki/runtime';

const NOTES = 8;
const MORE = 'More notes apply: call get_code_context for this file.';

/** The file may be about to be written, and its folder too. */
const folderAround = (path: string): string =>
  existsSync(dirname(path)) || dirname(path) === path ? dirname(path) : folderAround(dirname(path));

export const preEdit: HookHandler = async ({ input, directory, settings, open }) => {
  const named = input.tool_input?.file_path ?? input.tool_input?.notebook_path;
  if (!named) return undefined;
  const file = resolve(input.cwd ?? directory, named);
  const told = input.session_id && (await toldNotes(cacheDirOf(settings), input.session_id));

  // The notes are those of the file's own repository. Another project is neither registered by
  // being read, nor covered by WIKI_REPO.
  const elsewhere = !file.startsWith(resolve(directory) + sep);
  const wiki = (await open()).as({
    directory: folderAround(file),
    ...(elsewhere && { role: 'reader', repo: undefined }),
  });
  const found = await wiki
    .call(anchorOperations.getCodeContext, {
      files: [file],
      except: told ? told.paths : [],
      limit: NOTES,
    })
    .catch((error) => {
      // A file outside any repository.
      if (error instanceof WikiError && error.code === 'VALIDATION') return undefined;
      throw error;
    });
  if (!found) return undefined;

  const parts = ['The wiki has notes on this file:'];
  let more = found.next_cursor !== null;
  for (const note of found.items) {
    const text = describeContext(note);
    if ([...parts, text, MORE].join('\n\n').length > CONTEXT_CHARACTERS) more = true;
    else if (!told || told.claim(note.path)) parts.push(text);
  }
  return parts.length > 1 ? [...parts, ...(more ? [MORE] : [])].join('\n\n') : undefined;
};
