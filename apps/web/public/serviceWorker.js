// It shows pushes and nothing else. It answers no request and keeps no cache, so no page can go stale.

const { scope } = self.registration;
/** A frozen tab does not answer, and a click allows a window to be opened only for a moment. */
const ANSWER_MS = 400;

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, match } = event.data.json();
  const icon = new URL('icons/192.png', scope).href;
  const badge = new URL('icons/badge.png', scope).href;
  event.waitUntil(
    self.registration.showNotification(title, { body, icon, badge, tag: match, renotify: true, data: match }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(`m/${encodeURIComponent(event.notification.data)}`, scope)));
});

/** A tab's `url` is where it was loaded, so the page itself is asked. */
function pathOf(tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage('where', [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS);
  });
}

/** A tab that is on another page is left alone, since it may be in a match with a clock. */
async function show(address) {
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = all.filter(({ url }) => url.startsWith(scope));
  const paths = await Promise.all(tabs.map(pathOf));
  const open = tabs[paths.indexOf(address.pathname)];
  await (open ? open.focus() : self.clients.openWindow(address.href));
}
