/** The service worker asks each tab where it is, since it knows only where the tab began. */
export function answerServiceWorker(): void {
  // Plain http has none.
  navigator.serviceWorker?.addEventListener('message', ({ ports }) =>
    ports[0]?.postMessage(location.pathname),
  );
}
