import { workspaceContext } from '@wiki/memory/workspace';
import type { HookHandler } from './run-hook.ts';

export const sessionStart: HookHandler = async ({ input, settings, open }) => {
  // The conversation goes on under its id, without the notes that it was told.
  if (input.session_id && ['compact', 'clear'].includes(input.source ?? '')) {
    const { cacheDirOf } = await import('@wiki/runtime/extensions/anchors');
    const { forgetToldNotes } = await import('@wiki/code/anchors');
    forgetToldNotes(cacheDirOf(settings), input.session_id);
  }
  return (await workspaceContext(await open())).text;
};
