// It shows pushes and nothing else. It answers no request and keeps no cache, so no page can go stale.

const { scope } = self.registration;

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

/** A tab that is on another page is left alone, since it may be in a match with a clock. */
async function show(address) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open ? open.focus() : self.clients.openWindow(address.href));
}
