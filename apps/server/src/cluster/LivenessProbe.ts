import { SECOND } from '@lairlands/core';
import type { Clock } from '../platform/Clock.ts';
import type { Relay } from './Relay.ts';

export const PROBE_TIMEOUT_MS = SECOND;

/** Finds out which nodes are alive at this moment. Their signs of life in the store outlast them by seconds. */
export class LivenessProbe {
  readonly #relay: Relay;
  readonly #clock: Clock;
  readonly #probes = new Map<string, { answered: Promise<boolean>; settle: (alive: boolean) => void }>();

  constructor(relay: Relay, clock: Clock) {
    this.#relay = relay;
    this.#clock = clock;
  }

  /** Those who ask about a node together share one probe. */
  isAlive(node: string): Promise<boolean> {
    const open = this.#probes.get(node);
    if (open) return open.answered;
    let settle: (alive: boolean) => void = () => {};
    const cancel = this.#clock.after(PROBE_TIMEOUT_MS, () => settle(false));
    const answered = new Promise<boolean>((resolve) => {
      settle = resolve;
    }).finally(() => {
      cancel();
      this.#probes.delete(node);
    });
    this.#probes.set(node, { answered, settle });
    this.#relay.announce({ type: 'rollCall' });
    return answered;
  }

  heardFrom(node: string): void {
    this.#probes.get(node)?.settle(true);
  }
}
