export const LIMITS = {
  pageBytes: 8 * 1024 * 1024,
  pathCharacters: 512,
  pathSegments: 32,
  queryCharacters: 2000,
  httpBodyBytes: 32 * 1024 * 1024,
  authorCharacters: 200,
  commentCharacters: 2000,
  listItems: 1000,
  batchItems: 1000,
  batchDisplacedBytes: 256 * 1024 * 1024,
} as const;
