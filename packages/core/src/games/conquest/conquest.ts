import { whyNotChoose } from '../../battle/battle.ts';
import type { Dice } from '../../dice/Dice.ts';
import { sure } from '../../records.ts';
import { type Refusal, refuse } from '../../refusals.ts';
import { SECOND } from '../../time.ts';
import type { Game, Played, Seat } from '../Game.ts';
import { unitsTakenBack } from './advice/duties.ts';
import type { ConquestEvent } from './events.ts';
import { withFog } from './fog/memory.ts';
import { viewFor } from './fog/view.ts';
import { WITNESSES } from './fog/witnesses.ts';
import { legalOrders } from './orders/legalOrders.ts';
import type { Order } from './orders/Order.ts';
import { whyNot } from './orders/playOrder.ts';
import { undoLast, whyNotUndo } from './orders/undo.ts';
import { playInWorld } from './playInWorld.ts';
import type { ConquestRules } from './rules/Ruleset.ts';
import { rulesOf } from './rules/rulesets.ts';
import { checkDuties, finishDuties, playStanding, relieved, type StandingOrder } from './standingOrders.ts';
import { type Conquest, type Foray, type MapSize, SIDES, seatOf, sideOf, type World } from './state.ts';
import { POSITIONS } from './turns/positions.ts';
import { type ConquestPick, setUp } from './turns/setUp.ts';
import { watchingTime } from './wilds/watchingTime.ts';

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
  readonly order: Order | StandingOrder | { readonly type: 'undo' };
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

function undo(world: World): Played<ConquestTypes> | Refusal {
  const reason = whyNotUndo(world);
  if (reason) return refuse(reason);
  const state = undoLast(world);
  // A duty must not do again what has been taken back. One that the order had ended stands again.
  const unwanted = unitsTakenBack(world, state).filter((id) => world.standing?.[world.active]?.[id]);
  return {
    ok: true,
    state: relieved(state, unwanted),
    events: [{ type: 'undone', side: world.active }],
  };
}

/** These may change nothing and yet each is a step in the log, so a turn has no more of them than of undos. */
function giveStanding(world: World, order: StandingOrder): Played<ConquestTypes> | Refusal {
  const { standingGiven = 0 } = world;
  if (standingGiven >= rulesOf(world).undosPerTurn) return refuse('assignedEnough');
  const played = playStanding(world, order);
  return played.ok ? { ...played, state: { ...played.state, standingGiven: standingGiven + 1 } } : played;
}

function play(world: World, order: ConquestTypes['order'], dice: Dice): Played<ConquestTypes> | Refusal {
  if (order.type === 'undo') return undo(world);
  if (order.type === 'assign' || order.type === 'proceed') return giveStanding(world, order);
  const due = order.type === 'endTurn' && !whyNot(world, order) ? finishDuties(world) : undefined;
  const byHand = 'unit' in order && order.unit ? [order.unit] : [];
  const played = playInWorld(due?.state ?? world, order, dice, (after) => relieved(after, byHand));
  if (!played.ok || !due) return played;
  const { standingGiven, ...next } = played.state;
  return { ok: true, state: checkDuties(next), events: [...due.events, ...played.events] };
}

function pass(view: Conquest): Order {
  const { fight, foray } = view;
  if (foray) return whyNot(view, { type: 'withdraw' }) ? guardOrEnd(foray.fight) : { type: 'withdraw' };
  if (!fight) return { type: 'endTurn' };
  return { type: 'battle', choice: whyNotChoose(fight.battle, 'flee') ? 'attack' : 'flee' };
}

function guardOrEnd({ dice: [die] }: Foray['fight']): Order {
  return die ? { type: 'spend', die, action: 'guard' } : { type: 'endRound' };
}

export function conquest(rules: ConquestRules): Game<ConquestTypes> {
  return {
    rules,
    seats: SIDES.length,
    witnesses: WITNESSES,
    clock: {
      ...rules.clock,
      extraTime: ({ fight, foray }) => (fight || foray ? rules.fight.seconds * SECOND : 0),
      longerBy: watchingTime,
    },
    admits: ({ hero, faction }) => hero in rules.heroes && faction in rules.factions,
    start: (options, picks, dice, starter) => start(rules, options, picks, dice, starter),
    positions: POSITIONS,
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
