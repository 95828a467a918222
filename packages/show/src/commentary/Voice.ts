import type { MatchEvent, MatchView, Outcome, Seat } from '@lairlands/core';
import type { Remark } from '../ShowState.ts';
import type { Saying } from './Saying.ts';

/** One turn of a match, with the position that it led to. */
export interface Passage<Game> {
  /** At the start of a match, the same as `after`. */
  readonly before: Game;
  readonly after: Game;
  /** As each earlier turn began. The last is `before`. */
  readonly past: readonly Game[];
  /** They may include orders that were taken back, so what came of a turn is read from its positions. */
  readonly events: readonly MatchEvent[];
  /** How many events came before these. */
  readonly since: number;
  readonly outcome?: Outcome;
}

/** Something that could be said. */
export type Call<S extends Saying = Saying> = S &
  Pick<Remark, 'weight' | 'seat' | 'at' | 'deed'> & {
    /** No two remarks of a match have the same one. */
    readonly topic?: string;
    /** It makes sense only after a remark on this topic. */
    readonly sequelTo?: string;
  };

/** A list in which what does not apply is left as `false` or `undefined`. */
export type Calls<S extends Saying> = readonly (Call<S> | false | undefined)[];

/** The commentary of one game. Its words take only names and rules from the view, which may be of any moment. */
export interface Voice<Game, S extends Saying> {
  /** How many turns must pass after a remark, before one of weight 1 and before one of weight 2. */
  readonly patience: readonly [colour: number, matter: number];
  /** The chance at which a side becomes the favourite. */
  readonly favourite: number;
  opening(game: Game): Call<S>;
  /** Among those of one weight, the best first. */
  callsOf(passage: Passage<Game>): Calls<S>;
  ending(passage: Passage<Game>, outcome: Outcome): Call<S>;
  /** The position that words are given, if its heroes go by other names than their own. */
  cast?(game: Game, view: MatchView): Game;
  /** The ways to say it. */
  word(saying: S, game: Game): readonly string[];
  nameOf(seat: Seat, game: Game): string;
  /** Who is playing, and how far they have got. */
  setScene(game: Game, view: MatchView): string;
  /** What has decided the match so far. */
  account(game: Game, remarks: readonly Remark[]): string;
}

/** The last event of a type that fits, with the `deed` of a remark about it. */
export function lastEvent<T extends MatchEvent['type']>(
  { events, since }: Passage<unknown>,
  type: T,
  fits: (event: MatchEvent & { type: T }) => boolean = (): boolean => true,
): { readonly event: MatchEvent & { type: T }; readonly deed: number } | undefined {
  const index = events.findLastIndex(
    (event) => event.type === type && fits(event as MatchEvent & { type: T }),
  );
  return index < 0
    ? undefined
    : { event: events[index] as MatchEvent & { type: T }, deed: since + index + 1 };
}

/** The `deed` of a remark about the way that a turn ended. */
export function endOf({ events, since }: Passage<unknown>): number {
  return since + events.length;
}
