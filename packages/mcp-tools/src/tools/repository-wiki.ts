import type { Tool } from '../tool.ts';

export const repositoryWikiTools: Tool[] = [];
