import type { Extension } from '@wiki/core/extend';
import { repositoryHandlers } from './repositories/registry.ts';

export function memoryExtension(): Extension {
  return { handlers: repositoryHandlers };
}
