import { commitmentTo, FairDice } from '../dice/FairDice.ts';
import { type Outcome, type Played, type Seat, witnessOf } from '../games/Game.ts';
import { GAMES, type Mode, type Modes } from '../games/modes.ts';
import { sure } from '../records.ts';
import { type Refusal, refuse } from '../refusals.ts';
import {
  type BotLevel,
  type Command,
  MATCH_FORMAT,
  type Match,
  type MatchEvent,
  type MatchSettings,
  type Place,
  type Player,
  phaseOf,
} from './Match.ts';

export interface Actor {
  readonly guest: string;
  readonly name: string;
  readonly bot?: BotLevel;
  /** Needed only by a guest who holds more than one seat. */
  readonly seat?: Seat;
}

/** An event as it is saved, with the one seat that saw it if the others did not. */
export type Told<M extends Mode = Mode> = MatchEvent<M> & { readonly only?: Seat };

export interface Advanced<M extends Mode = Mode> {
  readonly ok: true;
  /** The seat that the command was played for. */
  readonly seat: Seat;
  readonly match: Match<M>;
  readonly events: readonly Told<M>[];
}

type Result<M extends Mode> = Advanced<M> | Refusal;

/** A new match, with `actors` in its first seats. */
export function openMatch<M extends Mode>(
  { mode, options, listed }: MatchSettings<M>,
  seed: string,
  ...actors: Actor[]
): Advanced<M> {
  const players = actors.map(({ guest, name, bot }) => ({ guest, name, bot }));
  return {
    ok: true,
    seat: 0,
    match: {
      format: MATCH_FORMAT,
      mode,
      options,
      listed,
      seed,
      commitment: commitmentTo(seed),
      players,
      orders: 0,
      rolls: 0,
    },
    events: players.map((_, seat) => ({ type: 'joined', seat })),
  };
}

/** Plays one command. Pure: the dice follow from the match itself. */
export function advance<M extends Mode>(match: Match<M>, actor: Actor, command: Command<M>): Result<M> {
  if (command.type === 'join') {
    if (match.outcome) return refuse('matchOver');
    return phaseOf(match) === 'open' ? seatGuest(match, actor) : refuse('matchFull');
  }
  const seat = actor.seat ?? match.players.findIndex(({ guest }) => guest === actor.guest);
  if (match.players[seat]?.guest !== actor.guest) return refuse('notSeated');
  if (command.type === 'continue') return goOn(match, seat, command.next);
  if (match.outcome) return refuse('matchOver');

  switch (command.type) {
    case 'pick':
      return pick(match, seat, { pick: command.pick, nonce: command.nonce });
    case 'order':
      return order(match, seat, command.order, command.place);
    case 'cancel':
      return match.game
        ? refuse('alreadyStarted')
        : end({ seat, match, events: [] }, { reason: 'cancelled' });
    case 'resign':
      return resign(match, seat);
    case 'offerDraw':
      return offerDraw(match, seat);
    case 'declineDraw':
      if (match.drawOffer !== 1 - seat) return refuse('noOffer');
      return {
        ok: true,
        seat,
        match: { ...match, drawOffer: undefined },
        events: [{ type: 'drawDeclined', seat }],
      };
  }
}

function seatGuest<M extends Mode>(match: Match<M>, { guest, name }: Actor): Advanced<M> {
  const seat = match.players.length;
  const players = [...match.players, { guest, name }];
  return { ok: true, seat, match: { ...match, players }, events: [{ type: 'joined', seat }] };
}

function withPlayer<M extends Mode>(match: Match<M>, seat: Seat, change: Partial<Player<M>>): Match<M> {
  return {
    ...match,
    players: match.players.with(seat, { ...sure(match.players[seat], 'a player'), ...change }),
  };
}

function pick<M extends Mode>(before: Match<M>, seat: Seat, choice: Partial<Player<M>>): Result<M> {
  if (before.players[seat]?.pick) return refuse('alreadyPicked');
  const game = GAMES[before.mode];
  const match = withPlayer(before, seat, choice);
  const picked: Advanced<M> = { ok: true, seat, match, events: [{ type: 'picked', seat }] };
  const picks = match.players.flatMap((player) => (player.pick ? [player.pick] : []));
  if (picks.length < game.seats) return picked;
  const dice = diceOf(match);
  return withPlay(picked, game.start(match.options, picks, dice), dice);
}

function order<M extends Mode>(
  match: Match<M>,
  seat: Seat,
  given: Modes[M]['order'],
  place: Place,
): Result<M> {
  if (!match.game) return refuse('notStarted');
  const game = GAMES[match.mode];
  const turn = game.turn(match.game);
  if (turn.seat !== seat) return refuse('notYourTurn');
  if (place.turn !== turn.number || place.order !== match.orders) return refuse('outOfPlace');

  const dice = diceOf(match);
  const played = game.play(match.game, given, dice);
  if (!played.ok) return played;
  const sameTurn = game.turn(played.state).number === turn.number;
  // An offer lapses when the one who got it ends a turn without taking it.
  const drawOffer = sameTurn || match.drawOffer === seat ? match.drawOffer : undefined;
  const next = { ...match, drawOffer, orders: sameTurn ? match.orders + 1 : 0 };
  return withPlay({ ok: true, seat, match: next, events: [] }, played, dice);
}

function diceOf({ seed, players, rolls }: Match): FairDice {
  return new FairDice(
    seed,
    players.map(({ nonce }) => nonce ?? ''),
    rolls,
  );
}

function withPlay<M extends Mode>(
  step: Advanced<M>,
  { state, events }: Played<Modes[M]>,
  dice: FairDice,
): Advanced<M> {
  const { match } = step;
  const game = GAMES[match.mode];
  const told = events.map((event): Told<M> => {
    const witness = witnessOf(game, event, match.game ?? state, state);
    return witness === 'everyone' ? event : { ...event, only: witness };
  });
  const played: Advanced<M> = {
    ...step,
    match: { ...match, game: state, rolls: match.rolls + (dice.hasRolled() ? 1 : 0) },
    events: [...step.events, ...told],
  };
  const outcome = game.outcome(state);
  return outcome ? end(played, outcome) : played;
}

function end<M extends Mode>(step: Omit<Advanced<M>, 'ok'>, outcome: Outcome): Advanced<M> {
  const match = { ...step.match, outcome, drawOffer: undefined };
  return { ok: true, seat: step.seat, match, events: [...step.events, { type: 'ended', outcome }] };
}

function resign<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  const step = { seat, match, events: [] };
  if (!match.game) return refuse('notStarted');
  return match.players.length > 1
    ? end(step, { winner: 1 - seat, reason: 'resigned' })
    : refuse('noOpponent');
}

/** Offering while the other's offer stands accepts it. */
function offerDraw<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  if (!match.game) return refuse('notStarted');
  if (match.players.length < 2) return refuse('noOpponent');
  if (match.drawOffer === 1 - seat) return end({ seat, match, events: [] }, { reason: 'drawAgreed' });
  const offeredIn = GAMES[match.mode].turn(match.game).number;
  if (match.drawOffer === seat || match.players[seat]?.offeredIn === offeredIn)
    return refuse('alreadyOffered');
  const offered = { ...withPlayer(match, seat, { offeredIn }), drawOffer: seat };
  return { ok: true, seat, match: offered, events: [{ type: 'drawOffered', seat }] };
}

function goOn<M extends Mode>(match: Match<M>, seat: Seat, next: string): Result<M> {
  if (!match.outcome) return refuse('matchGoesOn');
  return match.next ? refuse('alreadyContinued') : { ok: true, seat, match: { ...match, next }, events: [] };
}
