import type { Door } from '@wiki/core/api';
import { useSyncExternalStore } from 'react';
import { Link } from 'wouter';
import { urls } from '../shell/urls.ts';
import { ago } from './format.ts';

// Who did something, when, and through which door.

export function Avatar({ name }: { name: string }) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 7);
  return (
    <span className="avatar" aria-hidden style={{ background: `oklch(0.5 0.11 ${hue})` }}>
      {letters[0]?.toUpperCase()}
    </span>
  );
}

export function Author({ name }: { name: string }) {
  return (
    <Link className="author" href={urls.changes({ author: name })}>
      {name}
    </Link>
  );
}

function everyHalfMinute(listener: () => void) {
  const timer = setInterval(listener, 30_000);
  return () => clearInterval(timer);
}

export function Time({ of }: { of: string }) {
  return (
    <time dateTime={of} title={new Date(of).toString()}>
      {useSyncExternalStore(everyHalfMinute, () => ago(of))}
    </time>
  );
}

const DOOR_NAMES: Record<Door, string> = {
  library: 'Library',
  cli: 'CLI',
  rest: 'REST',
  web: 'Site',
  'mcp-stdio': 'MCP stdio',
  'mcp-http': 'MCP HTTP',
  hook: 'Hook',
};

export function DoorBadge({ via }: { via: Door }) {
  return (
    <span
      className={via.startsWith('mcp') ? 'badge info' : 'badge'}
      title="How this change reached the wiki"
    >
      {DOOR_NAMES[via]}
    </span>
  );
}
