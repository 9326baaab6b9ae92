import type { Tool } from '../tool.ts';

export const anchorTools: Tool[] = [];
