import type { MemoryRecord } from '@wiki/memory/api';
import { urls, withQuery } from '../shell/urls.ts';

export const memoryUrl = (view: string, repo: string, more: Record<string, string> = {}): string =>
  withQuery(view ? `/memory/${view}` : '/memory', { repo, ...more });

export const placeToOpen = ({ type, repo, path }: MemoryRecord): string =>
  type === 'proposal' ? memoryUrl('inbox', repo, { proposal: path }) : urls.page(path);
