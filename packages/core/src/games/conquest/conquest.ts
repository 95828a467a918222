import { whyNotChoose } from '../../battle/battle.ts';
import type { Dice } from '../../dice/Dice.ts';
import { sure } from '../../records.ts';
import { type Refusal, refuse } from '../../refusals.ts';
import { SECOND } from '../../time.ts';
import { type Game, type Played, type Seat, witnessOf } from '../Game.ts';
import { tallyOf } from './chronicle/history.ts';
import type { ConquestEvent } from './events.ts';
import { remember, withFog } from './fog/memory.ts';
import { liftsFog } from './fog/sight.ts';
import { viewFor } from './fog/view.ts';
import { WITNESSES } from './fog/witnesses.ts';
import { legalOrders } from './orders/legalOrders.ts';
import type { Order } from './orders/Order.ts';
import { playOrder, whyNot } from './orders/playOrder.ts';
import { final, reversible, undoLast, whyNotUndo } from './orders/undo.ts';
import type { ConquestRules } from './rules/Ruleset.ts';
import { type Conquest, type MapSize, SIDES, seatOf, sideOf, type World } from './state.ts';
import { type ConquestPick, setUp } from './turns/setUp.ts';

export const SPECTATOR_RULES = ['delayed', 'afterEnd'] as const;

export interface ConquestOptions {
  readonly size: MapSize;
  readonly fog?: boolean;
  /** When spectators of a fog match see it. Left out, they are `delayed`. */
  readonly spectators?: (typeof SPECTATOR_RULES)[number];
}

export interface ConquestTypes {
  readonly rules: ConquestRules;
  readonly options: ConquestOptions;
  readonly pick: ConquestPick;
  readonly state: World;
  readonly view: Conquest;
  readonly order: Order | { readonly type: 'undo' };
  readonly event: ConquestEvent;
}

function start(
  rules: ConquestRules,
  { size, fog }: ConquestOptions,
  [blue, red]: readonly ConquestPick[],
  dice: Dice,
  starter?: Seat,
): Played<ConquestTypes> {
  const { state, events } = setUp(
    rules,
    size,
    { blue: sure(blue, 'blue’s pick'), red: sure(red, 'red’s pick') },
    dice,
    starter === undefined ? undefined : sideOf(starter),
  );
  return { ok: true, state: fog ? withFog(state) : state, events };
}

function play(world: World, order: ConquestTypes['order'], dice: Dice): Played<ConquestTypes> | Refusal {
  const side = world.active;
  if (order.type === 'undo') {
    const reason = whyNotUndo(world);
    return reason ? refuse(reason) : { ok: true, state: undoLast(world), events: [{ type: 'undone', side }] };
  }
  const played = playOrder(world, order, dice);
  // The reason is found again in what the player sees, or it could tell what the fog hides.
  if (!played.ok) return refuse(whyNot(viewFor(world, seatOf(side)), order) ?? played.code);

  const tallies =
    played.state.round > world.round ? { ...world.tallies, [world.round]: tallyOf(world) } : world.tallies;
  const next = { ...remember(world, played.state), tallies };
  const rolled = order.type === 'battle' && order.choice !== 'flee';
  const isFinal = rolled || order.type === 'endTurn' || (world.fog && liftsFog(side, world, played.state));
  if (isFinal) return { ...played, state: final(world, next) };
  const seen =
    !world.fog ||
    played.events.some((event) => witnessOf<ConquestTypes>(WITNESSES, event, world, next) === 'everyone');
  return { ...played, state: reversible(world, next, seen) };
}

function pass({ fight }: Conquest): Order {
  if (!fight) return { type: 'endTurn' };
  return { type: 'battle', choice: whyNotChoose(fight.battle, 'flee') ? 'attack' : 'flee' };
}

export function conquest(rules: ConquestRules): Game<ConquestTypes> {
  return {
    rules,
    seats: SIDES.length,
    witnesses: WITNESSES,
    clock: { ...rules.clock, extraTime: ({ fight }) => (fight ? rules.fight.seconds * SECOND : 0) },
    admits: ({ hero, faction }) => hero in rules.heroes && faction in rules.factions,
    start: (options, picks, dice, starter) => start(rules, options, picks, dice, starter),
    play,
    pass,
    view: viewFor,
    turn: ({ round, active, starter }) => ({
      number: round * 2 - (active === starter ? 1 : 0),
      seat: seatOf(active),
    }),
    outcome: ({ outcome }) => outcome,
    legalOrders: (view) => (view.canUndo ? [{ type: 'undo' }, ...legalOrders(view)] : legalOrders(view)),
    spectatorDelay: ({ fog, spectators }) =>
      !fog ? 0 : spectators === 'afterEnd' ? Infinity : rules.delayRounds * SIDES.length,
    standing: ({ round, sides }) => ({
      round,
      contenders: SIDES.map((side) => ({
        seat: seatOf(side),
        ...sides[side].hero,
        score: sides[side].glory,
      })),
    }),
  };
}
