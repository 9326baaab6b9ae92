import type { FailureCode, Meta } from './api.ts';

export interface Section {
  /** Unique within its wiki, and so its address. */
  title: string;
  level: number;
  summary: string;
  /** Markdown, starting with its heading. */
  read(): string | Promise<string>;
}

export interface Wiki {
  title: string;
  commit?: string | undefined;
  sections: Section[];
  /** Sections that can be read by title but are too many to list. */
  unlisted?: Section[];
}

/** One repository at one source. Both methods record in `meta` how they fared. */
export interface WikiSource {
  wiki(meta: Meta): Promise<Wiki>;
  ask(question: string, meta: Meta): Promise<string>;
}

/** Becomes an error envelope. Its message is fit for any caller: it names no server path. */
export class Failure extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}
