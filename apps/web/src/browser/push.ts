import type { PushTarget } from '@lairlands/protocol';
import { HOME } from './addresses.ts';

/** Why this browser cannot be sent a push, as things stand. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) return 'Browsers allow them only over https, and this page came over plain http';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return 'This browser has none. On an iPhone, add the game to the home screen and open it there';
  return Notification.permission === 'denied'
    ? 'Your browser’s settings block them for this site'
    : undefined;
}

export async function currentSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(HOME);
  // That of another app, higher up on this host, may be the nearest.
  if (registration?.scope !== HOME.href) return undefined;
  return (await registration.pushManager.getSubscription()) ?? undefined;
}

function activated(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = registration.active ? undefined : (registration.installing ?? registration.waiting);
  return new Promise((resolve) => {
    if (!worker) return resolve();
    worker.addEventListener('statechange', () => void (worker.state.startsWith('install') || resolve()));
  });
}

/** Undefined if the player does not allow it. Safari asks them only within a click, so call it in one. */
export async function subscribe(key: string): Promise<PushTarget | undefined> {
  if ((await Notification.requestPermission()) !== 'granted') return undefined;
  const registration = await navigator.serviceWorker.register(new URL('serviceWorker.js', HOME));
  await activated(registration);
  // An earlier one may be for another key, or have been dropped by its service.
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  const subscription = await registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  return subscription.toJSON() as PushTarget;
}
