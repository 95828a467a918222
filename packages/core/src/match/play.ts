import { FairDice } from '../dice/FairDice.ts';
import { type Played, type Seat, witnessOf } from '../games/Game.ts';
import { gameOf, type Mode, type Modes } from '../games/modes.ts';
import { sure } from '../records.ts';
import { refuse } from '../refusals.ts';
import { type Advanced, advanced, ended, type Result, type Told, withPlayer } from './Advanced.ts';
import type { Match, Place, Player } from './Match.ts';
import { fitsOrigin, withoutPosition } from './origin.ts';

/** The last pick starts the game. */
export function pick<M extends Mode>(before: Match<M>, seat: Seat, choice: Partial<Player<M>>): Result<M> {
  if (before.game || before.players[seat]?.pick) return refuse('alreadyPicked');
  const game = gameOf(before);
  if (choice.pick && !game.admits(choice.pick)) return refuse('notInRules');
  const reason = choice.pick && game.whyNotPick?.(before.options, choice.pick);
  if (reason) return refuse(reason);
  const { from } = before;
  if (from && choice.pick && !fitsOrigin(from, seat, choice.pick)) return refuse('notThePositionsPick');
  const match = withPlayer(before, seat, choice);
  const picked = advanced(match, seat, { type: 'picked', seat });
  const picks = match.players.flatMap((player) => (player.pick ? [player.pick] : []));
  if (picks.length < game.seats) return picked;
  const dice = diceOf(match);
  const started = from
    ? sure(from.position && game.positions?.resume(from.position, picks), 'a position to begin from')
    : game.start(match.options, picks, dice, match.starter, match.secret);
  const begun = {
    ...match,
    starter: game.turn(started.state).seat,
    ...(from && { from: withoutPosition(from) }),
  };
  return withPlay({ ...picked, match: begun }, started, dice);
}

/** A player's own order. */
export function order<M extends Mode>(
  match: Match<M>,
  seat: Seat,
  given: Modes[M]['order'],
  place: Place,
): Result<M> {
  if (!match.game) return refuse('notStarted');
  const turn = gameOf(match).turn(match.game);
  if (turn.seat !== seat) return refuse('notYourTurn');
  if (place.turn !== turn.number || place.order !== match.orders) return refuse('outOfPlace');

  const result = carryOut(advanced(match, seat), given);
  if (!result.ok) return result;
  const { ordered, timeouts } = sure(match.players[seat], 'a player');
  // Only a turn that the player finishes breaks a run of timeouts.
  const run = result.match.orders === 0 ? undefined : timeouts;
  if (ordered && run === timeouts) return result;
  return { ...result, match: withPlayer(result.match, seat, { ordered: true, timeouts: run }) };
}

/** Adds an order of the seat on turn to a step. */
export function carryOut<M extends Mode>(step: Advanced<M>, given: Modes[M]['order']): Result<M> {
  const { match, seat } = step;
  const game = gameOf(match);
  const state = sure(match.game, 'a game under way');
  const dice = diceOf(match);
  const played = game.play(state, given, dice);
  if (!played.ok) return played;
  const sameTurn = game.turn(played.state).number === game.turn(state).number;
  // An offer lapses when the one who got it ends a turn without taking it.
  const drawOffer = sameTurn || match.drawOffer === seat ? match.drawOffer : undefined;
  return withPlay(step, played, dice, { drawOffer, orders: sameTurn ? match.orders + 1 : 0 });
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
  { drawOffer, orders }: Pick<Match, 'drawOffer' | 'orders'> = step.match,
): Advanced<M> {
  const { match } = step;
  const game = gameOf(match);
  const told = events.map((event): Told<M> => {
    const witness = witnessOf(game.witnesses, event, match.game ?? state, state);
    return witness === 'everyone' ? event : { ...event, only: witness };
  });
  const rolls = match.rolls + (dice.hasRolled() ? 1 : 0);
  const played = advanced(
    { ...match, game: state, rolls, drawOffer, orders },
    step.seat,
    ...step.events,
    ...told,
  );
  const outcome = game.outcome(state);
  return outcome ? ended(played, outcome) : played;
}
