export { type ApiEnv, restApi } from './api.ts';
export { readJson } from './arguments.ts';
export { allOperations, bindings } from './operations.ts';
export { problemResponse } from './problem.ts';
export { API_PREFIX, DOOR_HEADER, ROLE_HEADER, splitRoute } from './route.ts';
