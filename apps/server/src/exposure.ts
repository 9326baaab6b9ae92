import { BlockList, isIP } from 'node:net';
import { WikiError } from '@wiki/core/api';

/** Where the server listens, and so who may reach it. */
export interface Exposure {
  host: string;
  port: number;
  publicUrl?: URL;
  /** True unless only this machine can reach the server. */
  needsToken: boolean;
}

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export function isLoopback(name: string): boolean {
  const host = name.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(host);
  return family === 0
    ? host.toLowerCase() === 'localhost'
    : loopback.check(host, family === 4 ? 'ipv4' : 'ipv6');
}

function parsePublicUrl(given: string): URL {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new WikiError(
    'VALIDATION',
    '--public-url must be like https://wiki.example.com, with no path.',
  );
}

export function parseExposure(addr = '127.0.0.1:8080', publicUrl?: string): Exposure {
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:]*)):(\d{1,5})$/.exec(addr) ?? [];
  if (port === undefined || Number(port) > 65_535) {
    throw new WikiError(
      'VALIDATION',
      `--addr takes HOST:PORT, such as 127.0.0.1:8080 or :8080, not ${addr}.`,
    );
  }
  const host = bracketed || plain || '127.0.0.1';
  return {
    host,
    port: Number(port),
    publicUrl: publicUrl === undefined ? undefined : parsePublicUrl(publicUrl),
    needsToken: publicUrl !== undefined || !isLoopback(host),
  };
}
