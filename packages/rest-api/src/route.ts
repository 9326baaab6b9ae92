export const API_PREFIX = '/api/v1';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Such as `GET /pages/{path}`. Arguments come from the query string and, but for GET, a JSON body. */
export type Route = `${Method} /${string}`;

/** For each operation, by name, its routes. Clients use the first. Plain data, so that a browser can hold it. */
export type Routes<Operations> = Record<keyof Operations, [Route, ...Route[]]>;

export function splitRoute(route: Route): { method: Method; pattern: string } {
  const space = route.indexOf(' ');
  return { method: route.slice(0, space) as Method, pattern: route.slice(space + 1) };
}

export const PATH_PARAMETER = '{path}';

/** Headers by which our own clients say how they are calling. Neither can add rights. */
export const DOOR_HEADER = 'X-Wiki-Client';
export const ROLE_HEADER = 'X-Wiki-Role';
