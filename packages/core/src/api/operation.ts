import type * as z from 'zod';

export const ROLES = ['reader', 'agent', 'editor', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const hasRole = (role: Role, needed: Role): boolean =>
  ROLES.indexOf(role) >= ROLES.indexOf(needed);

export const lesserRole = (a: Role, b: Role): Role => (hasRole(a, b) ? b : a);

/** The door through which a call came. */
export const DOORS = ['library', 'cli', 'rest', 'web', 'mcp-stdio', 'mcp-http', 'hook'] as const;
export type Door = (typeof DOORS)[number];

/**
 * One thing that the wiki can do. The handler is attached apart from it (see `implement`), so that
 * a browser, a remote client or a tool listing can use the schemas without loading a database.
 */
export interface Operation<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> {
  name: string;
  summary: string;
  /** The least role that may call it. Anything above `reader` is dropped by `--read-only`. */
  role: Role;
  input: Input;
  output: Output;
}

export type InputOf<O extends Operation> = z.input<O['input']>;
export type ParsedInputOf<O extends Operation> = z.output<O['input']>;
export type OutputOf<O extends Operation> = z.output<O['output']>;

export const defineOperation = <Input extends z.ZodObject, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> => operation;

/** Who is calling. Each door fills in what it knows. */
export interface Actor {
  via: Door;
  role: Role;
  /** Set where `--read-only` is why the role is `reader`. */
  readOnly?: boolean;
  /** The author of writes that name none. */
  name?: string;
  /** Set for a token: its name is the author, whatever a write says. */
  authenticated?: boolean;
  /** The key of the only subtree that the caller may see. */
  scope?: string;
  /** A folder on this machine where the caller works. Never set for a call that came over HTTP. */
  directory?: string;
  /** The repository that calls concern when they name none. */
  repo?: string;
}

/** Runs operations, on a local store or on a deployed service. All doors are written against it. */
export interface Caller {
  readonly actor: Actor;
  call<O extends Operation>(operation: O, input: InputOf<O>): Promise<OutputOf<O>>;
  as(actor: Partial<Actor>): Caller;
  close(): Promise<void>;
}
