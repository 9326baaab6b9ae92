import type { Tool as ListedTool } from '@modelcontextprotocol/sdk/types.js';
import { WikiError } from '@wiki/core/api';
import * as z from 'zod';
import { TOOL_GROUPS, type Tool, type ToolGroup, writes } from './tool.ts';
import { anchorTools } from './tools/anchors.ts';
import { memoryTools } from './tools/memory.ts';
import { repositoryWikiTools } from './tools/repository-wiki.ts';
import { historyTools } from './tools/wiki-history.ts';
import { readingTools } from './tools/wiki-reading.ts';
import { writingTools } from './tools/wiki-writing.ts';

const TOOLS: Record<ToolGroup, Tool[]> = {
  wiki: [...readingTools, ...writingTools, ...historyTools],
  memory: memoryTools,
  code: [...anchorTools, ...repositoryWikiTools],
};

export interface Selection {
  /** Group names with commas between. Default: all. */
  tools?: string;
  readOnly?: boolean;
}

export function selectGroups({ tools }: Selection): ToolGroup[] {
  const groups = z
    .array(z.enum(TOOL_GROUPS))
    .safeParse(tools?.split(',').map((name) => name.trim()) ?? TOOL_GROUPS);
  if (groups.success) return [...new Set(groups.data)];
  throw new WikiError(
    'VALIDATION',
    `--tools takes some of ${TOOL_GROUPS.join(', ')}, with commas between.`,
  );
}

export const selectTools = (selection: Selection): Tool[] =>
  selectGroups(selection)
    .flatMap((group) => TOOLS[group])
    .flatMap((tool) => (selection.readOnly && writes(tool) ? (tool.readOnlyForm ?? []) : tool));

/** Every conversation pays for the list, and the server enforces these bounds anyway. */
const UNLISTED = ['maxLength', 'minLength', 'maxItems', 'minItems', 'propertyNames'];

const listed = new WeakMap<Tool, ListedTool>();

export function describeTool(tool: Tool): ListedTool {
  const known = listed.get(tool);
  if (known) return known;
  const { $schema: _, ...inputSchema } = z.toJSONSchema(tool.input, {
    io: 'input',
    override({ jsonSchema }) {
      for (const keyword of UNLISTED) delete jsonSchema[keyword];
      // Clients warn of `{}` as a schema; `true` says the same.
      if (JSON.stringify(jsonSchema.additionalProperties) === '{}')
        jsonSchema.additionalProperties = true;
      if ((jsonSchema.maximum ?? 0) > 1e9) delete jsonSchema.maximum;
    },
  });
  const description: ListedTool = {
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema: inputSchema as ListedTool['inputSchema'],
    annotations: {
      readOnlyHint: !writes(tool),
      ...(writes(tool) && { destructiveHint: tool.destructive ?? false }),
      openWorldHint: tool.openWorld ?? false,
    },
  };
  listed.set(tool, description);
  return description;
}
