import { memoryOperations } from '@wiki/memory/api';
import { requireWorkspace } from '@wiki/memory/workspace';
import type { HookHandler } from './run-hook.ts';

export const sessionStart: HookHandler = async ({ open }) => {
  const wiki = await open();
  const { repo, branch } = await requireWorkspace(wiki);
  return (await wiki.call(memoryOperations.getContext, { repo, branch })).text;
};
