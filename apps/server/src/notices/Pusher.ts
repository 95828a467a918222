import { DAY, SECOND } from '@lairlands/core';
import type { Notice, PushTarget } from '@lairlands/protocol';
import { generateRequestDetails } from 'web-push';
import type { Sanctions } from '../guards/Sanctions.ts';
import type { Clock } from '../platform/Clock.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { PushSubscriptions } from './PushSubscriptions.ts';
import { type PushMessage, pushMessage } from './pushMessage.ts';

export const PUSHES = { atOnce: 16, waiting: 1000, timeoutMs: 10 * SECOND } as const;
/** How long a service keeps a push for a device that is off. */
const KEPT_MS = DAY;
/** VAPID demands a contact. */
const NO_CONTACT = 'mailto:nobody@example.org';

interface Deps {
  readonly subscriptions: PushSubscriptions;
  readonly sanctions: Sanctions;
  readonly clock: Clock;
  readonly inFlight: InFlight;
  readonly report: Report;
  readonly contact?: string;
}

/** Sends notices by Web Push, a few at a time. Nothing waits for one, and one that fails is not tried again. */
export class Pusher {
  readonly #deps: Deps;
  /** By guest and match, so that a later notice takes the place of one that has not left. */
  readonly #waiting = new Map<string, { guest: string; notice: Notice }>();
  readonly #requests = new Set<AbortController>();
  #senders = 0;
  #stopped = false;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** `guest` may be any of their ids. */
  push(guest: string, notice: Notice): void {
    if (this.#stopped || this.#waiting.size >= PUSHES.waiting) return;
    this.#waiting.set(`${guest} ${notice.match}`, { guest, notice });
    if (this.#senders < PUSHES.atOnce) this.#deps.inFlight.add(this.#sendWaiting());
  }

  stop(): void {
    this.#stopped = true;
    this.#waiting.clear();
    for (const request of this.#requests) request.abort();
  }

  async #sendWaiting(): Promise<void> {
    this.#senders++;
    // Whatever caused the notice is answered first.
    await new Promise(setImmediate);
    for (const [key, { guest, notice }] of this.#waiting) {
      this.#waiting.delete(key);
      await this.#send(guest, pushMessage(notice)).catch(this.#deps.report);
    }
    this.#senders--;
  }

  async #send(guest: string, message: PushMessage): Promise<void> {
    const { subscriptions, sanctions, report } = this.#deps;
    const targets = await subscriptions.targetsOf(guest);
    if (targets.length === 0 || (await sanctions.whyBanned({ guest }))) return;
    for (const target of targets) {
      const status = await this.#post(target, message);
      if (this.#stopped) return;
      if (status === 404 || status === 410) await subscriptions.drop(target);
      else if (status === undefined || status >= 300) {
        // The rest of the address is a secret.
        const { host } = new URL(target.endpoint);
        report(new Error(`The push service at ${host} ${status ? `answered ${status}` : 'did not answer'}`));
      }
    }
  }

  /** The status of the answer, if one came. The library's own sender speaks only https, and reads a body of any length. */
  async #post(target: PushTarget, message: PushMessage): Promise<number | undefined> {
    const { subscriptions, clock, contact = NO_CONTACT } = this.#deps;
    const { headers, body } = generateRequestDetails(target, JSON.stringify(message), {
      vapidDetails: { subject: contact, ...(await subscriptions.keys()) },
      TTL: KEPT_MS / SECOND,
      urgency: 'high',
    });
    if (this.#stopped) return undefined;
    const request = new AbortController();
    this.#requests.add(request);
    const cancelTimeout = clock.after(PUSHES.timeoutMs, () => request.abort());
    try {
      const response = await fetch(target.endpoint, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
        redirect: 'manual',
        signal: request.signal,
      });
      await response.body?.cancel();
      return response.status;
    } catch {
      return undefined;
    } finally {
      cancelTimeout();
      this.#requests.delete(request);
    }
  }
}
