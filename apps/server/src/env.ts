import type { HttpBindings } from '@hono/node-server';
import type { ApiEnv } from '@wiki/rest-api';

export interface ServerEnv {
  Bindings: HttpBindings;
  Variables: ApiEnv['Variables'];
}
