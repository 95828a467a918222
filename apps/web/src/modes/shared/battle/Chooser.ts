import type { Mode, Modes } from '@lairlands/core';
import type { MatchSession } from '../../../match/session/MatchSession.ts';

/** What tells one press from another. A key's `detail` is 0. */
export type Press = Pick<UIEvent, 'detail' | 'timeStamp'> & { readonly type?: string };

/** A touch, unlike a click, does not say that it is the second of a double tap. */
const ECHO_MS = 250;

/** Gives a fighter's orders. One given while blows play out skips them, and counts. */
export class Chooser<M extends Mode> {
  readonly #session: MatchSession<M>;
  #lastAt = -Infinity;

  constructor(session: MatchSession<M>) {
    this.#session = session;
  }

  choose(order: Modes[M]['order'], { type, detail, timeStamp }: Press): void {
    const { table, playback, commands } = this.#session;
    const { playing } = playback.store.getState();
    const secondClick = detail > 0 && detail % 2 === 0;
    const echo = (playing || type === 'touchend') && timeStamp - this.#lastAt < ECHO_MS;
    if (secondClick || echo) return;
    this.#lastAt = timeStamp;
    if (playing) playback.skipAhead();
    void commands.send(() => table.order(order));
  }
}
