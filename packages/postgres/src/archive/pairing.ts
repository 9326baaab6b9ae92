import { WikiError } from '@wiki/core/api';
import { ARCHIVE_MARKER } from '@wiki/core/extend';
import type { Query } from '../store/connections.ts';
import type { PostgresStore } from '../store/postgres-store.ts';
import type { Place } from './place.ts';

// A database and its archive hold the same id. Without that, a server with the wrong setting would
// keep files where no other server finds them, or overwrite the files of another wiki.

async function readState(query: Query) {
  const [[id, archive] = []] = await query<[string, string | null]>({
    text: 'select id, archive from wiki_state',
  });
  return { marker: `${id}\n`, archive };
}

const markerAt = async (place: Place) => (await place.archive.get(ARCHIVE_MARKER))?.toString();

/** Under the lock: makes the place this database's archive, whatever it holds. */
export async function adopt(query: Query, place: Place): Promise<void> {
  const { marker } = await readState(query);
  await place.archive.put([{ location: ARCHIVE_MARKER, content: marker }]);
  await query({ text: 'update wiki_state set archive = $1', values: [place.name] });
}

/** Accepts the database's own archive. A new database takes an empty place as its own. */
export async function pair(store: PostgresStore, place: Place): Promise<void> {
  async function isPaired(query: Query): Promise<boolean> {
    const { marker, archive } = await readState(query);
    if (!archive) return false;
    if ((await markerAt(place)) === marker) return true;
    throw new WikiError(
      'UNAVAILABLE',
      `This database's revision files are not in ${place.name}; they were first kept in ${archive}. Set WIKI_REVISIONS_URL to the folder or bucket that holds them, the same for every server.`,
    );
  }

  if (await isPaired(store.query)) return;
  await store.locked(async (query) => {
    if (await isPaired(query)) return;
    // The marker is there already if a process died just after writing it.
    const { marker } = await readState(query);
    if ((await markerAt(place)) !== marker && !(await place.isEmpty())) {
      throw new WikiError(
        'UNAVAILABLE',
        `The database is new, but ${place.name} already holds files, perhaps of another wiki. Set WIKI_REVISIONS_URL to an empty folder or prefix. To bring a wiki along, use \`wiki migrate\`.`,
      );
    }
    await adopt(query, place);
  });
}
