/** A repository on a host. `host` is absent when only `owner/repo` was given. */
export interface Address {
  host?: string;
  /** `owner/repo`; GitLab and private hosts can have more segments. */
  path: string;
}

export const PUBLIC_HOSTS = ['github.com', 'gitlab.com', 'bitbucket.org'];

const SEGMENT = /^(?!\.+$)[\w.~-]+$/;

/** Reads web, clone and SSH URLs, and `owner/repo`. Credentials, ports and pages are dropped. */
export function parseAddress(text: string): Address | undefined {
  const scp = /^(?:[^@/\s]+@)?([\w.-]{2,}):(?!\/\/)(.+)$/.exec(text);
  const schemeless = /^[\w-]+(\.[\w-]+)+\/[^/]+\/[^/]/.test(text) ? `https://${text}` : text;
  const url = URL.parse(scp ? `ssh://${scp[1]}/${scp[2]}` : schemeless);
  const host = url?.hostname.toLowerCase().replace(/^(www|ssh|altssh)\./, '');
  if (url && !host) return undefined;
  let segments = (url?.pathname.split('/-/')[0] ?? text).split('/').filter(Boolean);
  if (host === 'github.com' || host === 'bitbucket.org') segments = segments.slice(0, 2);
  const path = segments.join('/').replace(/\.git$/i, '');
  const shaped = host
    ? segments.length >= (PUBLIC_HOSTS.includes(host) ? 2 : 1)
    : segments.length === 2;
  if (!shaped || !path.split('/').every((segment) => SEGMENT.test(segment))) return undefined;
  return host ? { host, path } : { path };
}

/** Errs towards yes: a remote's host can be an SSH alias or a proxy for the host that was named. */
export function isSameRepository(asked: Address, remote: Address): boolean {
  const [wanted, known] = [asked.path.toLowerCase(), remote.path.toLowerCase()];
  const onPublicHost = PUBLIC_HOSTS.includes(remote.host ?? '');
  if (asked.host && onPublicHost && asked.host !== remote.host) return false;
  // The URL of a page in the repository is longer than the repository's own.
  if (asked.host === remote.host) return `${wanted}/`.startsWith(`${known}/`);
  return `/${known}`.endsWith(`/${wanted}`);
}

export const webUrl = ({ host = 'github.com', path }: Address): string => `https://${host}/${path}`;

/** What may be repeated to the caller and written to logs. */
export const withoutCredentials = (text: string): string => text.replace(/(\/\/)[^/\s]*@/, '$1');
