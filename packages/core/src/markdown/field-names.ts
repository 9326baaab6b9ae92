import { FAILSAFE_SCHEMA, mergeTag, nullCoreTag } from 'js-yaml';
import type { Fields } from '../api/common.ts';
import { type FrontmatterBlock, loadFields } from './frontmatter.ts';
import { oneLine } from './lines.ts';

export interface Names {
  title: string | undefined;
  tags: string[];
  aliases: string[];
}

const NAMING_FIELD = /^(?:title|tags?|alias(?:es)?)$/i;

/** What the frontmatter calls its page. Field names match in any case, as in Hugo and Obsidian. */
export function readNames(fields: Fields, block: FrontmatterBlock | undefined): Names {
  const entries = Object.entries(asWritten(fields, block));
  const valuesOf = (name: RegExp) =>
    entries.filter(([key]) => name.test(key)).map(([, value]) => value);
  const listOf = (name: RegExp, separator: RegExp) =>
    valuesOf(name)
      .flatMap((value) => (typeof value === 'string' ? value.split(separator) : value))
      .map(toName);
  return {
    title: valuesOf(/^title$/i)
      .map(toName)
      .find(Boolean),
    tags: distinct(listOf(/^tags?$/i, /[,\s]/).map((tag) => tag.replace(/^#/, ''))),
    aliases: distinct(listOf(/^alias(?:es)?$/i, /,/)),
  };
}

/** As a number, the title or tag `3.10` would become `3.1`. */
function asWritten(fields: Fields, block: FrontmatterBlock | undefined): Fields {
  const holdsNumber = Object.entries(fields).some(
    ([key, value]) => NAMING_FIELD.test(key) && [value].flat().some((v) => typeof v === 'number'),
  );
  if (!holdsNumber || block?.format !== 'YAML') return fields;
  try {
    return loadFields(block, FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag));
  } catch {
    // An explicit `!!int` has no reading as text.
    return fields;
  }
}

const toName = (value: unknown) => (typeof value === 'object' ? '' : oneLine(String(value)));

const distinct = (names: string[]) => [...new Set(names.filter(Boolean))];
