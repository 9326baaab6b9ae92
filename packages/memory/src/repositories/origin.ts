const DEFAULT_PORTS = ['22', '80', '443', '9418'];

/**
 * `host/path`, the same for every way of cloning one repository and free of credentials.
 * Undefined for what is not an address on a network, such as a folder.
 */
export function normaliseOrigin(given: string): string | undefined {
  const text = given.trim().replace(/^\w+::/, '');
  const scp = /^(?:[^/]*@)?([^/:@\\]{2,}):(?!\/\/)(.+)$/.exec(text);
  const url = URL.parse(scp ? `ssh://${scp[1]}/${scp[2]}` : text);
  if (!url?.hostname) return undefined;
  const host = url.hostname.toLowerCase().replace(/^(www|ssh|altssh)\./, '');
  // A host serves SSH on a port of its own, but a web port tells two servers apart.
  const port = url.protocol.startsWith('http') && !DEFAULT_PORTS.includes(url.port) && url.port;
  const path = url.pathname
    .split('/')
    .filter(Boolean)
    .join('/')
    .replace(/\.git$/i, '');
  return `${host}${port ? `:${port}` : ''}/${path.toLowerCase()}`;
}
