import type { Caller, Operation, WikiError } from '@wiki/core/api';
import type * as z from 'zod';

export const TOOL_GROUPS = ['wiki', 'memory', 'code'] as const;
export type ToolGroup = (typeof TOOL_GROUPS)[number];

/** What a tool may ask of the connection. */
export interface Session {
  /**
   * Puts a yes-or-no question to the person at the client. On a yes, gives a caller with that
   * person's rights. Absent where nobody can be asked: over HTTP, or without elicitation.
   */
  confirm?(question: string): Promise<Caller | undefined>;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  /** The operations that it calls. If any needs more than `reader`, the tool is a writer. */
  operations: Operation[];
  /** True for a writer that can remove text from current pages. */
  destructive?: boolean;
  /** True if it can reach beyond this wiki. */
  openWorld?: boolean;
  /** What `--read-only` offers in place of a tool that only sometimes writes. */
  readOnlyForm?: Tool;
  /** Words a refusal, for a tool that answers in JSON. */
  refusal?(error: WikiError, given: unknown): string;
  /** Text for a model to read. A tool that answers in JSON can flag a failure itself. */
  run(
    wiki: Caller,
    input: z.output<Input>,
    session: Session,
  ): Promise<string | { text: string; isError: boolean }>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool => tool;

export const writes = (tool: Tool): boolean =>
  tool.operations.some((operation) => operation.role !== 'reader');
