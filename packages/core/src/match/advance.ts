import { commitmentTo } from '../dice/FairDice.ts';
import type { Seat } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import { refuse } from '../refusals.ts';
import { type Actor, type Advanced, advanced, type Result } from './Advanced.ts';
import { withDeadline } from './deadlines.ts';
import { type Command, MATCH_FORMAT, type Match, type MatchSettings, type Player, phaseOf } from './Match.ts';
import { callOff, cancel, claim, declineDraw, offerDraw, resign } from './parley.ts';
import { order, pick } from './play.ts';
import { declineRematch, goOn, offerRematch } from './rematch.ts';
import { rename } from './rename.ts';
import { timeOut } from './timeOut.ts';

function playerOf({ guest, name, account }: Actor): Pick<Player, 'guest' | 'name' | 'account'> {
  return { guest, name, ...(account && { account }) };
}

/** A new match, with `actors` in its first seats. */
export function openMatch<M extends Mode>(
  settings: MatchSettings<M>,
  seed: string,
  actors: readonly Actor[],
  now = 0,
): Advanced<M> {
  const game = gameOf(settings);
  const { mode, options, listed, clock = game.clock.usual, starter, secret, rated, tournament } = settings;
  const { from } = settings;
  const players = actors.map((actor) => ({ ...playerOf(actor), bot: actor.bot }));
  const match: Match<M> = {
    format: MATCH_FORMAT,
    rules: game.rules.version,
    mode,
    options,
    listed,
    clock: players.some(({ bot }) => bot) ? 0 : clock,
    starter,
    ...(secret !== undefined && { secret }),
    ...(rated && { rated }),
    ...(tournament && { tournament }),
    ...(from && { from }),
    seed,
    commitment: commitmentTo(seed),
    players,
    orders: 0,
    rolls: 0,
  };
  return {
    ...advanced(withDeadline(undefined, match, now), 0),
    events: players.map((_, seat) => ({ type: 'joined', seat })),
  };
}

/** Plays one command at the time `now`. Pure: the dice follow from the match itself. */
export function advance<M extends Mode>(
  match: Match<M>,
  actor: Actor,
  command: Command<M>,
  now = 0,
): Result<M> {
  const result = applyCommand(match, actor, command, now);
  return result.ok ? advanced(withDeadline(match, result.match, now), result.seat, ...result.events) : result;
}

function applyCommand<M extends Mode>(
  match: Match<M>,
  actor: Actor,
  command: Command<M>,
  now: number,
): Result<M> {
  if (command.type === 'join') return join(match, actor);
  if (command.type === 'timeOut') return timeOut(match, now);
  if (command.type === 'callOff') return callOff(match);
  const seat: Seat = actor.seat ?? match.players.findIndex(({ guest }) => guest === actor.guest);
  const player = match.players[seat];
  if (player?.guest !== actor.guest) return refuse('notSeated');

  if (command.type === 'rename') return rename(match, player, seat, command);
  if (command.type === 'continue') return goOn(match, seat, command.next);
  if (command.type === 'offerRematch') return offerRematch(match, seat);
  if (command.type === 'declineRematch') return declineRematch(match, seat);
  if (match.outcome) return refuse('matchOver');
  switch (command.type) {
    case 'pick':
      return pick(match, seat, { pick: command.pick, nonce: command.nonce });
    case 'order':
      return order(match, seat, command.order, command.place);
    case 'cancel':
      return cancel(match, seat);
    case 'resign':
      return resign(match, seat);
    case 'offerDraw':
      return offerDraw(match, seat);
    case 'declineDraw':
      return declineDraw(match, seat);
    case 'claim':
      return claim(match, seat, now - (actor.rivalLeftAt ?? now));
  }
}

function join<M extends Mode>(match: Match<M>, actor: Actor): Result<M> {
  if (match.outcome) return refuse('matchOver');
  if (phaseOf(match) !== 'open') return refuse('matchFull');
  const seat = match.players.length;
  return advanced({ ...match, players: [...match.players, playerOf(actor)] }, seat, { type: 'joined', seat });
}
