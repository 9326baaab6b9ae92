/** The place of one top-level field in the source of a frontmatter block. */
export interface FieldEntry {
  key: string;
  /** Its whole lines. */
  start: number;
  end: number;
  /** From just after the `:` or `=` to the value's last character. */
  valueStart: number;
  valueEnd: number;
}

/** What editing needs to know of YAML or TOML. Text is written with LF line ends. */
export interface FieldSyntax {
  /** Undefined when the fields do not stand on lines of their own. */
  locate(source: string): { entries: FieldEntry[]; insertAt: number } | undefined;
  /** Whole lines. */
  writeField(key: string, value: unknown): string;
  /** What replaces the source `old` of a value and the `comment` that ends its last line. */
  writeValue(value: unknown, old: string, comment: string, indent: string): string;
}
