import { ECDH } from 'node:crypto';
import { type Answer, fail, type PushState, type PushTarget } from '@lairlands/protocol';
import { generateVAPIDKeys } from 'web-push';
import type { Clock } from '../platform/Clock.ts';
import type { PushStore, VapidKeys } from '../store/friends/PushStore.ts';
import { isPushService } from './pushServices.ts';

function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

/** Who has asked for pushes, and where they may be sent. A session is known by the hash of its token. */
export class PushSubscriptions {
  readonly #store: PushStore;
  readonly #clock: Clock;
  readonly #services: readonly string[];
  #keys: VapidKeys | undefined;

  /** `services` are the origins that the operator allows besides the browsers' own. */
  constructor(store: PushStore, clock: Clock, services: readonly string[] = []) {
    this.#store = store;
    this.#clock = clock;
    this.#services = services;
  }

  async keys(): Promise<VapidKeys> {
    this.#keys ??= await this.#store.keys(generateVAPIDKeys());
    return this.#keys;
  }

  async read(session: string): Promise<PushState> {
    return { key: (await this.keys()).publicKey, endpoint: await this.#store.endpointOf(session) };
  }

  async subscribe(session: string, { endpoint, keys }: PushTarget): Promise<Answer> {
    if (!isPushService(endpoint, this.#services)) return fail('unknownPushService');
    if (!isPublicKey(keys.p256dh)) return fail('badMessage', 'keys.p256dh is not a public key on P-256.');
    await this.#store.subscribe(session, { endpoint: new URL(endpoint).href, keys }, this.#clock.now());
    return { ok: true };
  }

  unsubscribe(session: string): Promise<void> {
    return this.#store.unsubscribe(session);
  }

  drop(target: PushTarget): Promise<void> {
    return this.#store.drop(target);
  }

  /** The operator may have struck a service off since it was subscribed to. */
  async targetsOf(guest: string): Promise<PushTarget[]> {
    const targets = await this.#store.targetsOf(guest);
    return targets.filter(({ endpoint }) => isPushService(endpoint, this.#services));
  }
}
