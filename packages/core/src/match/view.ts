import type { Outcome, Seat, Viewer } from '../games/Game.ts';
import { GAMES, type Mode, type Modes } from '../games/modes.ts';
import type { Told } from './advance.ts';
import {
  type BotLevel,
  type Match,
  type MatchEvent,
  type MatchSettings,
  type Phase,
  type Place,
  phaseOf,
} from './Match.ts';

export interface PlayerView<M extends Mode = Mode> {
  readonly name: string;
  readonly bot?: BotLevel;
  readonly ready: boolean;
  /** Only one's own until all have picked. */
  readonly pick?: Modes[M]['pick'];
  readonly nonce?: string;
}

/** All that one viewer may know of a match. */
export interface MatchView<M extends Mode = Mode> extends MatchSettings<M> {
  readonly phase: Phase;
  readonly commitment: string;
  /** Revealed at the end. */
  readonly seed?: string;
  readonly players: readonly PlayerView<M>[];
  readonly game?: Modes[M]['view'];
  /** Where the viewer's next order belongs. Present exactly when it is the viewer's turn. */
  readonly place?: Place;
  readonly drawOffer?: Seat;
  readonly outcome?: Outcome;
  readonly next?: string;
}

/** Spectators are kept behind only so that a player cannot peek, which no bot does. */
export function spectatorDelay<M extends Mode>({ mode, options, players }: Match<M> | MatchView<M>): number {
  return players.every(({ bot }) => bot) ? 0 : GAMES[mode].spectatorDelay(options);
}

/** The match as it stands. For a spectator, only `Annals` applies the delay. */
export function viewOf<M extends Mode>(match: Match<M>, viewer: Viewer): MatchView<M> {
  const { mode, options, listed, commitment, game, drawOffer, outcome, next } = match;
  const turn = game && !outcome ? GAMES[mode].turn(game) : undefined;
  return {
    mode,
    options,
    listed,
    phase: phaseOf(match),
    commitment,
    seed: outcome && match.seed,
    players: match.players.map(({ name, bot, pick, nonce }, seat) => ({
      name,
      bot,
      ready: pick !== undefined,
      ...((game || seat === viewer) && { pick, nonce }),
    })),
    // At the end all is shown.
    game: game && GAMES[mode].view(game, outcome ? 'spectator' : viewer),
    place: turn?.seat === viewer ? { turn: turn.number, order: match.orders } : undefined,
    drawOffer,
    outcome,
    next,
  };
}

export function eventsFor<M extends Mode>(events: readonly Told<M>[], viewer: Viewer): MatchEvent<M>[] {
  return events.flatMap((told): MatchEvent<M>[] => {
    if (told.only === undefined) return [told];
    // The mark itself would tell that the enemy did not see this.
    const unmarked: Told<M> = { ...told, only: undefined };
    return viewer === told.only || viewer === 'spectator' ? [unmarked] : [];
  });
}
