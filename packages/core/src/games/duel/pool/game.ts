import type { Dice } from '../../../dice/Dice.ts';
import { sure } from '../../../records.ts';
import { type Refusal, type RefusalCode, refuse } from '../../../refusals.ts';
import { everyone, type Game, type Played } from '../../Game.ts';
import type { HeroPick } from '../../hunt/hunt.ts';
import { legalTakes, whyNotTake } from './actions.ts';
import { draft, startDuel, take } from './bouts.ts';
import {
  heroAt,
  isDrafting,
  type PoolDuel,
  type PoolDuelEvent,
  type PoolDuelOrder,
  type PoolDuelStep,
} from './PoolDuel.ts';
import type { PoolDuelRules } from './rules/Ruleset.ts';

const SEATS = [0, 1];

export interface PoolDuelTypes {
  readonly rules: PoolDuelRules;
  readonly options: Readonly<Record<never, never>>;
  readonly pick: HeroPick;
  readonly state: PoolDuel;
  readonly view: PoolDuel;
  readonly order: PoolDuelOrder;
  readonly event: PoolDuelEvent;
}

export function whyNotDuelOrder(
  rules: PoolDuelRules,
  duel: PoolDuel,
  order: PoolDuelOrder,
): RefusalCode | undefined {
  if (duel.winner !== undefined) return 'matchOver';
  if (order.type === 'take') return whyNotTake(rules, duel, order);
  if (!isDrafting(duel)) return 'draftOver';
  return duel.offer.includes(order.technique) ? undefined : 'noSuchOffer';
}

function played({ duel, events }: PoolDuelStep): Played<PoolDuelTypes> {
  return { ok: true, state: duel, events };
}

function play(
  rules: PoolDuelRules,
  duel: PoolDuel,
  order: PoolDuelOrder,
  dice: Dice,
): Played<PoolDuelTypes> | Refusal {
  const reason = whyNotDuelOrder(rules, duel, order);
  if (reason) return refuse(reason);
  return played(
    order.type === 'take' ? take(rules, duel, order, dice) : draft(rules, duel, order.technique, dice),
  );
}

function legalOrders(rules: PoolDuelRules, duel: PoolDuel): PoolDuelOrder[] {
  if (duel.winner !== undefined) return [];
  if (isDrafting(duel)) return duel.offer.map((technique) => ({ type: 'draft', technique }));
  return legalTakes(rules, duel).map((each) => ({ type: 'take', ...each }));
}

/** The best plain Attack, or else Guard. In a draft, the first technique. */
function pass(rules: PoolDuelRules, duel: PoolDuel): PoolDuelOrder {
  const orders = legalOrders(rules, duel);
  const best = (action: string): PoolDuelOrder | undefined =>
    orders.findLast((order) => order.type === 'take' && order.action === action);
  return sure(best('attack') ?? best('guard') ?? orders[0], 'an order');
}

export function poolDuel(rules: PoolDuelRules): Game<PoolDuelTypes> {
  return {
    rules,
    seats: SEATS.length,
    witnesses: {
      draftBegan: everyone,
      drafted: everyone,
      poolRolled: everyone,
      taken: everyone,
      hurt: everyone,
      guarded: everyone,
      regained: everyone,
      afflicted: everyone,
      diceChanged: everyone,
      banked: everyone,
      takesAgain: everyone,
      fell: everyone,
      lastPoolEnded: everyone,
      boutEnded: everyone,
    },
    clock: {
      ...rules.clock,
      extraTime: () => 0,
      longerBy: (duel) => (isDrafting(duel) ? rules.draftTime : 0),
    },
    admits: ({ hero }) => Object.hasOwn(rules.heroes, hero),
    start: (_options, picks, dice, starter) => played(startDuel(rules, picks, dice, starter)),
    play: (duel, order, dice) => play(rules, duel, order, dice),
    turn: ({ turn, active }) => ({ number: turn, seat: active }),
    outcome: ({ winner }) => (winner === undefined ? undefined : { winner, reason: 'bouts' }),
    view: (duel) => duel,
    legalOrders: (duel) => legalOrders(rules, duel),
    pass: (duel) => pass(rules, duel),
    spectatorDelay: () => 0,
    standing: (duel) => ({
      round: duel.bout,
      contenders: SEATS.map((seat) => {
        const { name, kind, bouts } = heroAt(duel, seat);
        return { seat, name, kind, score: bouts };
      }),
    }),
  };
}
