import { SECOND } from '@lairlands/core';
import type { Clock } from '../Clock.ts';
import type { Relay } from '../relay/Relay.ts';

export const ROLL_CALL_MS = SECOND;

/** Finds out which nodes are alive at this moment. Their signs of life in the store outlast them by seconds. */
export class RollCall {
  readonly #relay: Relay;
  readonly #clock: Clock;
  readonly #calls = new Map<string, { answered: Promise<boolean>; settle: (alive: boolean) => void }>();

  constructor(relay: Relay, clock: Clock) {
    this.#relay = relay;
    this.#clock = clock;
  }

  /** Those who ask about a node together share one call. */
  isAlive(node: string): Promise<boolean> {
    const open = this.#calls.get(node);
    if (open) return open.answered;
    let settle: (alive: boolean) => void = () => {};
    const cancel = this.#clock.after(ROLL_CALL_MS, () => settle(false));
    const answered = new Promise<boolean>((resolve) => {
      settle = resolve;
    }).finally(() => {
      cancel();
      this.#calls.delete(node);
    });
    this.#calls.set(node, { answered, settle });
    this.#relay.announce({ type: 'rollCall' });
    return answered;
  }

  heardFrom(node: string): void {
    this.#calls.get(node)?.settle(true);
  }
}
