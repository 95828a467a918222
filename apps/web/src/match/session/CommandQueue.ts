import type { Answer } from '@lairlands/protocol';
import { fail } from '@lairlands/protocol';
import { createStore } from 'zustand';

/** Sends a match's commands one at a time, and tells of each refusal. */
export class CommandQueue {
  readonly store = createStore<{ readonly sending: boolean }>(() => ({ sending: false }));
  readonly #notify: (text: string) => void;
  readonly #waiting = new Set<unknown>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(notify: (text: string) => void) {
    this.#notify = notify;
  }

  /** Tells whether the command was accepted. One with the `key` of a waiting one is a double click, and is dropped. */
  readonly send = async (command: () => Promise<Answer>, key: unknown = 'table'): Promise<boolean> => {
    if (this.#waiting.has(key)) return false;
    this.#waiting.add(key);
    this.store.setState({ sending: true });
    const sent = this.#last.then(command).catch((error: unknown) => {
      console.error(error);
      return fail('unreachable');
    });
    this.#last = sent;
    const answer = await sent;
    this.#waiting.delete(key);
    this.store.setState({ sending: this.#waiting.size > 0 });
    if (!answer.ok) this.#notify(answer.message);
    return answer.ok;
  };
}
