import { forgetToldNotes } from '@wiki/code/anchors/told';
import { workspaceContext } from '@wiki/memory/workspace';
import { cacheDirOf } from '@wiki/runtime';
import type { HookHandler } from './run-hook.ts';

export const sessionStart: HookHandler = async ({ input, settings, open }) => {
  // The conversation goes on under its id, without the notes that it was told.
  if (input.session_id && ['compact', 'clear'].includes(input.source ?? ''))
    forgetToldNotes(cacheDirOf(settings), input.session_id);
  return (await workspaceContext(await open())).text;
};
