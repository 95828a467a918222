/** Chrome's and Chromium's, which most other browsers share, and Firefox's. */
const HOSTS = ['fcm.googleapis.com', 'jmt17.google.com', 'updates.push.services.mozilla.com'];
/** Safari's and Edge's, which have many hosts. */
const SUFFIXES = ['.push.apple.com', '.notify.windows.com'];

/** Whether the server may post to this address. `listed` are the origins that the operator adds. */
export function isPushService(endpoint: string, listed: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, host, hostname, port } = new URL(endpoint);
  if (username || password) return false;
  // Not `origin`, which a `blob:` address borrows from the one inside it.
  if (listed.includes(`${protocol}//${host}`)) return true;
  if (protocol !== 'https:' || port || !/^[a-z\d-]+(\.[a-z\d-]+)+$/.test(hostname)) return false;
  return HOSTS.includes(hostname) || SUFFIXES.some((suffix) => hostname.endsWith(suffix));
}
