import type { KeyRange, Reader, Writer } from './store.ts';

/**
 * Small JSON values kept beside the pages, by text key. One declaration serves every store, and
 * backups and migrations carry the rows without knowing of them. The name is part of the format.
 */
export function sideTable<Value>(name: string) {
  const getMany = async (reader: Reader, keys: string[]): Promise<Map<string, Value>> => {
    const rows = keys.length > 0 ? await reader.entries(name, keys) : [];
    return new Map(rows.map((row) => [row.key, row.value as Value]));
  };
  return {
    getMany,
    get: async (reader: Reader, key: string): Promise<Value | undefined> =>
      (await getMany(reader, [key])).get(key),
    async scan(reader: Reader, range: KeyRange): Promise<{ key: string; value: Value }[]> {
      const rows = await reader.scanEntries(name, range);
      return rows.map(({ key, value }) => ({ key, value: value as Value }));
    },
    put: (writer: Writer, key: string, value: Value): Promise<void> =>
      writer.putEntries([{ space: name, key, value }]),
    remove: (writer: Writer, ...keys: string[]): Promise<void> => writer.removeEntries(name, keys),
  };
}
