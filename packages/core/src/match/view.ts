import type { Outcome, Seat, Viewer } from '../games/Game.ts';
import { gameOf, type Mode, type Modes } from '../games/modes.ts';
import type { Told } from './Advanced.ts';
import { deadlineOf } from './deadlines.ts';
import {
  type AccountMark,
  type BotLevel,
  type Match,
  type MatchEvent,
  type MatchSettings,
  type Phase,
  type Place,
  type Player,
  phaseOf,
} from './Match.ts';
import { withoutPosition } from './origin.ts';
import { mayCancel } from './parley.ts';

export interface PlayerView<M extends Mode = Mode> {
  readonly name: string;
  readonly account?: AccountMark;
  readonly bot?: BotLevel;
  readonly ready: boolean;
  /** Only one's own until all have picked. */
  readonly pick?: Modes[M]['pick'];
  readonly nonce?: string;
  readonly offeredRematch?: true;
  readonly withdrewRematch?: true;
  /** How many turns in a row the clock has ended. */
  readonly timeouts?: number;
  /** The milliseconds left of the clock's reserve, once some have been used. `deadline` counts them in. */
  readonly reserve?: number;
}

/** All that one viewer may know of a match. */
export interface MatchView<M extends Mode = Mode> extends Omit<MatchSettings<M>, 'secret'> {
  readonly clock: number;
  readonly phase: Phase;
  readonly rules: number;
  readonly commitment: string;
  /** Revealed at the end. */
  readonly seed?: string;
  readonly players: readonly PlayerView<M>[];
  readonly game?: Modes[M]['view'];
  /** Where the viewer's next order belongs. Present exactly when it is the viewer's turn. */
  readonly place?: Place;
  readonly drawOffer?: Seat;
  /** When the present wait ends, in the server's time. */
  readonly deadline?: number;
  readonly mayCancel?: true;
  /** Something is hidden until the end, so spectators are kept behind. */
  readonly delayed?: true;
  readonly outcome?: Outcome;
  readonly rematch?: Seat | 'agreed';
  readonly next?: string;
}

/** Spectators are kept behind only so that a player cannot peek, which no bot does. */
export function spectatorDelay<M extends Mode>(match: Match<M> | MatchView<M>): number {
  return match.players.every(({ bot }) => bot) ? 0 : gameOf(match).spectatorDelay(match.options);
}

function playerView<M extends Mode>(
  { name, account, bot, pick, nonce, offeredRematch, withdrewRematch, timeouts, reserve }: Player<M>,
  shown: boolean,
): PlayerView<M> {
  return {
    name,
    bot,
    offeredRematch,
    timeouts,
    ready: pick !== undefined,
    ...(account && { account }),
    ...(withdrewRematch && { withdrewRematch }),
    ...(reserve !== undefined && { reserve }),
    ...(shown && { pick, nonce }),
  };
}

const revealedPlayers = new WeakMap<object, readonly PlayerView[]>();

/** The same array for as long as the players stay as they are, so that a patch can skip it. */
function revealed<M extends Mode>(players: readonly Player<M>[]): readonly PlayerView<M>[] {
  const views = revealedPlayers.get(players) ?? players.map((player) => playerView(player, true));
  revealedPlayers.set(players, views);
  return views as readonly PlayerView<M>[];
}

/** The match as it stands. For a spectator, only `MatchHistory` applies the delay. */
export function viewOf<M extends Mode>(match: Match<M>, viewer: Viewer): MatchView<M> {
  const { mode, options, listed, clock, starter, commitment, game, drawOffer, outcome, rematch, next } =
    match;
  const turn = game && !outcome ? gameOf(match).turn(game) : undefined;
  const delayed = spectatorDelay(match) > 0;
  return {
    mode,
    options,
    listed,
    clock,
    starter,
    ...(match.rated && { rated: true }),
    ...(match.tournament && { tournament: match.tournament }),
    ...(match.from && { from: withoutPosition(match.from) }),
    phase: phaseOf(match),
    rules: match.rules,
    commitment,
    seed: outcome && match.seed,
    players: game
      ? revealed(match.players)
      : match.players.map((player, seat) => playerView(player, seat === viewer)),
    // At the end all is shown.
    game: game && gameOf(match).view(game, outcome ? 'spectator' : viewer),
    place: turn?.seat === viewer ? { turn: turn.number, order: match.orders } : undefined,
    drawOffer,
    // Where there is something to hide, added time would tell the other player what earned it.
    deadline: turn?.seat === viewer || !delayed ? deadlineOf(match) : match.deadline,
    mayCancel: (viewer !== 'spectator' && mayCancel(match, viewer)) || undefined,
    delayed: delayed || undefined,
    outcome,
    rematch,
    next,
  };
}

export function eventsFor<M extends Mode>(events: readonly Told<M>[], viewer: Viewer): MatchEvent<M>[] {
  return (
    events
      .filter(({ only }) => only === undefined || only === viewer || viewer === 'spectator')
      // The mark itself would tell that the enemy did not see this.
      .map((told): Told<M> => (told.only === undefined ? told : { ...told, only: undefined }))
  );
}
