import { isTableEvent, type MatchView, type Seat, sure } from '@lairlands/core';
import { type Conquest, type ConquestEvent, seatOf } from '@lairlands/core/conquest';
import { history } from '@lairlands/core/conquest/chronicle';
import { type MatchLog, type Replay, replayOf } from '@lairlands/core/replay';

/** That seat 0 wins, from a spectator's view. */
export type ChanceOf = (view: MatchView<'conquest'>) => number | undefined;

/** The start of a turn, or the end of the match. */
export interface TurnStart {
  /** Its number in the replay. */
  readonly moment: number;
  readonly told: number;
  readonly turn: number;
  readonly round: number;
  readonly seat: Seat;
  /** That seat 0 wins. */
  readonly chance: number;
}

/** A finished Conquest, to be read with hindsight or through one seat's eyes. */
export class Story {
  readonly seat: Seat;
  readonly winner: Seat | undefined;
  readonly starts: readonly TurnStart[];
  readonly #whole: Replay<'conquest'>;
  readonly #seen: Replay<'conquest'>;
  readonly #chanceOf: ChanceOf;

  constructor(log: MatchLog<'conquest'>, seat: Seat, chanceOf: ChanceOf) {
    this.seat = seat;
    this.#whole = replayOf(log, 'spectator');
    this.#seen = replayOf(log, seat);
    this.#chanceOf = chanceOf;
    const { moments } = this.#whole;
    const outcome = moments.at(-1)?.view.outcome;
    if (!outcome) throw new RangeError('Only a finished match has a review.');
    this.winner = outcome.winner;
    this.starts = moments.flatMap(({ turn, told }, moment) => {
      if (turn === moments[moment - 1]?.turn && moment < moments.length - 1) return [];
      const { round, active } = this.stateAt(moment);
      const chance = chanceOf(this.#viewAt(moment)) ?? 0.5;
      return { moment, told, turn, round, seat: seatOf(active), chance };
    });
  }

  stateAt(moment: number): Conquest {
    return sure(this.#viewAt(moment).game, 'a game');
  }

  /** All that the seat knew. */
  seenAt(moment: number): Conquest {
    return sure(this.#seen.moments[moment]?.view.game, 'a game');
  }

  /** What led from one moment to a later one, less what was taken back. */
  eventsBetween(from: number, to: number): ConquestEvent[] {
    const { moments, events } = this.#whole;
    const told = events
      .slice(moments[from]?.told, moments[to]?.told)
      .filter((event): event is ConquestEvent => !isTableEvent(event));
    const { active: side, round } = this.stateAt(from);
    return history<ConquestEvent>([{ type: 'turnBegan', side, round }, ...told])
      .slice(1)
      .map(({ event }) => event);
  }

  /** The seat's own chance, from that of seat 0. */
  own(chance: number): number {
    return this.seat === 0 ? chance : 1 - chance;
  }

  /** The seat's own chance in any position of this match, real or imagined. */
  chanceIn(game: Conquest): number {
    return this.own(this.#chanceOf({ ...this.#viewAt(0), game, outcome: game.outcome }) ?? 0.5);
  }

  #viewAt(moment: number): MatchView<'conquest'> {
    return sure(this.#whole.moments[moment], 'a moment').view;
  }
}
