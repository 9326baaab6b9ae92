import type { Fields } from '../api/common.ts';

const DEEPEST_VALUE = 64;

export const isMapping = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

const storable = (text: string) => text.replace(/[\0\p{Cs}]/gu, '\uFFFD');

/**
 * A copy that JSON and every store can hold. YAML aliases let a few lines stand for a cycle or for
 * gigabytes, so this throws once the copy has about `budget` characters or nests too deeply.
 */
export function toPlainFields(fields: Fields, budget: number): Fields {
  let left = budget;

  const copy = (value: unknown, depth: number): unknown => {
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (left < 0) throw new RangeError(`its values come to over ${budget} characters`);
    if (depth > DEEPEST_VALUE) throw new RangeError(`it nests over ${DEEPEST_VALUE} levels deep`);
    if (typeof value === 'string') return storable(value);
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : String(value);
    if (typeof value === 'bigint') return String(value);
    if (typeof value === 'boolean') return value;
    if (value instanceof Date) return value.toISOString();
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    return isMapping(value) ? copyMapping(value, depth) : null;
  };

  const copyMapping = (mapping: Fields, depth: number): Fields => {
    const result: Fields = {};
    for (const [key, value] of Object.entries(mapping)) {
      left -= key.length;
      if (key !== '__proto__' && value !== undefined)
        result[storable(key)] = copy(value, depth + 1);
    }
    return result;
  };

  return copyMapping(fields, 0);
}
