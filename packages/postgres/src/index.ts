export { pair } from './archive/pairing.ts';
export { folderAt, type Place, placeAt } from './archive/place.ts';
export { migrateToPostgres } from './migrate.ts';
export { describeDatabase } from './store/connections.ts';
export { openPostgresStore, type PostgresStore } from './store/postgres-store.ts';
