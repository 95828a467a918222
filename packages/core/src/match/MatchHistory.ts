import type { Viewer } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import { sure } from '../records.ts';
import type { Told } from './Advanced.ts';
import type { Match, MatchEvent } from './Match.ts';
import { renamerOf } from './rename.ts';
import { eventsFor, type MatchView, spectatorDelay, viewOf } from './view.ts';

interface Moment<M extends Mode> {
  readonly match: Match<M>;
  /** How many events had happened. */
  readonly told: number;
}

/** What a history needs of an array, so that a server can keep events more compactly. */
interface List<T> {
  readonly length: number;
  push(item: T): unknown;
  slice(start: number, end: number): readonly T[];
}

/** A match and its history, as far as each viewer may know them. Spectators of a fog match trail it. */
export class MatchHistory<M extends Mode = Mode> {
  readonly #events: List<Told<M>>;
  /** The first moment of each turn that spectators have yet to leave behind. */
  readonly #turns = new Map<number, Moment<M>>();
  #match: Match<M>;

  /** A match with delayed spectators must be followed from before its start. */
  constructor(match: Match<M>, events: readonly Told<M>[], keptIn: List<Told<M>> = []) {
    this.#match = match;
    this.#events = keptIn;
    for (const event of events) keptIn.push(event);
  }

  get match(): Match<M> {
    return this.#match;
  }

  append(match: Match<M>, events: readonly Told<M>[]): void {
    const delay = spectatorDelay(match);
    // The step that starts the game is the first that spectators must wait for.
    if (delay > 0 && !this.#match.game) this.#turns.set(0, { match: this.#match, told: this.#events.length });
    if (delay > 0 && this.#match.game) this.#removeNames(match);
    this.#match = match;
    for (const event of events) this.#events.push(event);

    const turn = turnOf(match);
    if (delay === 0 || delay === Infinity || this.#turns.has(turn)) return;
    this.#turns.set(turn, { match, told: this.#events.length });
    if (turn > delay + 1) this.#turns.delete(turn - delay - 1);
  }

  viewFor(viewer: Viewer): MatchView<M> {
    const present = viewOf(this.#match, viewer);
    const { match } = this.#momentFor(viewer);
    if (match === this.#match) return present;
    const { game, drawOffer, starter, players } = viewOf(match, viewer);
    return { ...present, game, drawOffer, starter, players, deadline: undefined };
  }

  /** The events that the viewer may see from `since` on, and the `since` for next time. */
  eventsFor(viewer: Viewer, since = 0): { events: MatchEvent<M>[]; until: number } {
    const { told } = this.#momentFor(viewer);
    // At the end all is shown, to whoever asks for the whole of it.
    const eyes = this.#match.outcome && since === 0 ? 'spectator' : viewer;
    return { events: eventsFor(this.#events.slice(since, told), eyes), until: told };
  }

  /** A name that is removed must not live on in the turns that spectators have yet to see. */
  #removeNames({ players }: Match<M>): void {
    for (const [seat, before] of this.#match.players.entries()) {
      const after = players[seat];
      if (!after || (after.name === before.name && after.pick?.name === before.pick?.name)) continue;
      const renamer = renamerOf(before, after);
      for (const [turn, moment] of this.#turns) this.#turns.set(turn, renamer(moment));
    }
  }

  #momentFor(viewer: Viewer): Moment<M> {
    const match = this.#match;
    const delay = viewer === 'spectator' && match.game && !match.outcome ? spectatorDelay(match) : 0;
    if (delay === 0) return { match, told: this.#events.length };
    // A match that begins from a position lacks the turns before it.
    return sure(
      this.#turns.get(turnOf(match) - delay) ?? this.#turns.get(0),
      'a match that was followed from its start',
    );
  }
}

function turnOf<M extends Mode>(match: Match<M>): number {
  return match.game ? gameOf(match).turn(match.game).number : 0;
}
