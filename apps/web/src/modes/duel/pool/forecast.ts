import { capitalised, type Seat } from '@lairlands/core';
import {
  actionsOf,
  boutWinner,
  type DuelAction,
  foreseeTake,
  heroAt,
  type PoolDuel,
  type PoolDuelEvent,
  type PoolDuelRules,
  type PoolDuelStep,
  type Take,
  whyNotTake,
  whyNotUseInDuel,
  withHero,
  withinReach,
} from '@lairlands/core/duel/pool';
import { describeFaces, isCountedInRounds } from '@lairlands/core/fight';
import { type Point, point } from '../../shared/dice/gist.ts';

/** Which die a waiting hero's Stun will leave them is not known yet, so any may be weighed for them. */
function asIfOnTurn(duel: PoolDuel, seat: Seat): PoolDuel {
  if (seat === duel.active) return duel;
  return { ...withHero(duel, seat, { stunned: 0 }), active: seat };
}

/** What a take by either hero would do as things stand, if they could make it. */
export function forecastOf(
  rules: PoolDuelRules,
  duel: PoolDuel,
  seat: Seat,
  take: Take,
): PoolDuelStep | undefined {
  const position = asIfOnTurn(duel, seat);
  return whyNotTake(rules, position, take) ? undefined : foreseeTake(rules, position, take);
}

/** The faces in the pool that an action could take, each once. */
export function facesFor(duel: PoolDuel, seat: Seat, action: DuelAction): number[] {
  if (whyNotUseInDuel(heroAt(duel, seat), action)) return [];
  const dice = withinReach(asIfOnTurn(duel, seat), seat);
  return action.faces.filter((face) => dice.includes(face));
}

/** Why an action can take none of the dice that are left, in a few words. */
export function hindranceOf(duel: PoolDuel, seat: Seat, action: DuelAction): string | undefined {
  if (duel.dice.length === 0 || facesFor(duel, seat, action).length > 0) return undefined;
  const reason = whyNotUseInDuel(heroAt(duel, seat), action);
  if (reason) return reason === 'tooWeak' ? 'Too few HP' : 'Used';
  return action.faces.some((face) => duel.dice.includes(face))
    ? 'Stunned'
    : `No ${describeFaces(action.faces)}`;
}

type Blow = PoolDuelEvent & { type: 'hurt' };

/** The blows that a take by `seat` lands on the other hero. */
export function blowsIn(events: readonly PoolDuelEvent[], seat: Seat): Blow[] {
  return events.flatMap((event) => (event.type === 'hurt' && event.who !== seat ? event : []));
}

interface Threat {
  /** Guard is not taken off, as it may be gone by then. */
  readonly damage: number;
  readonly lethal: boolean;
}

/** A hero's hardest blow with a die, if they have one. */
export function threatOf(rules: PoolDuelRules, duel: PoolDuel, seat: Seat, die: number): Threat | undefined {
  const takes = actionsOf(rules, heroAt(duel, seat))
    .map(({ id: action }) => blowsIn(forecastOf(rules, duel, seat, { die, action })?.events ?? [], seat))
    .filter((blows) => blows.length > 0);
  if (takes.length === 0) return undefined;
  const amounts = takes.map((blows) => blows.reduce((sum, { lost, blocked }) => sum + lost + blocked, 0));
  return { damage: Math.max(...amounts), lethal: takes.flat().some(({ hp }) => hp === 0) };
}

function pointOfEvent(event: PoolDuelEvent, taker: Seat): Point | [] {
  switch (event.type) {
    case 'afflicted': {
      const { condition, who, amount } = event;
      const word = `${who === taker && condition !== 'barbed' ? 'self: ' : ''}${capitalised(condition)}`;
      return point(condition, condition, word, isCountedInRounds(condition) ? undefined : amount);
    }
    case 'diceChanged':
      return point('die', 'dice', 'left', event.dice.join('·'));
    case 'banked':
      return point('die', 'dice', 'next pool', `+${event.face}`);
    case 'takesAgain':
      return point('extraTurn', 'stunned', 'again');
    default:
      return [];
  }
}

/** All that a hero's take does, from its forecast. */
export function gistOfTake(rules: PoolDuelRules, before: PoolDuel, seat: Seat, step: PoolDuelStep): Point[] {
  const { duel, events } = step;
  const blows = blowsIn(events, seat);
  const dealt = blows.reduce((sum, { lost }) => sum + lost, 0);
  const stopped = blows.reduce((sum, { blocked }) => sum + blocked, 0);
  // What fire or barbs then take of it shows on the hero's plate. Netted, a Guard card could read as a loss.
  const guard = events.reduce((sum, event) => sum + (event.type === 'guarded' ? event.amount : 0), 0);
  const hp = heroAt(duel, seat).hp - heroAt(before, seat).hp;
  const winner = boutWinner(rules, duel);
  return [
    blows.length > 0 && point('attack', 'harm', 'damage', dealt),
    winner === seat && point('glory', 'stunned', 'wins bout'),
    winner === 1 - seat && point('slain', 'harm', 'loses bout'),
    guard > 0 && point('guard', 'guard', 'Guard', guard),
    hp !== 0 && (hp > 0 ? point('mend', 'heal', 'HP', `+${hp}`) : point('mend', 'harm', 'HP', `−${-hp}`)),
    stopped > 0 && point('block', 'plain', 'stopped', stopped),
    ...(winner === undefined ? events.flatMap((event) => pointOfEvent(event, seat)) : []),
  ].filter((each) => each !== false);
}
