import { Agenda, mindOf, PLANS, PLANS_OF_AGES, planTurn } from '@lairlands/bots';
import { type BotLevel, type Dice, FairDice, gameOf, type Modes, type Outcome, oneOf } from '@lairlands/core';
import {
  type Art,
  type Conquest,
  type ConquestOptions,
  type ConquestPick,
  type RecruitKind,
  SIDES,
  seatOf,
} from '@lairlands/core/conquest';
import { legalOrders } from '@lairlands/core/conquest/orders';

const ALL_PLANS = { ...PLANS, ...PLANS_OF_AGES };

export type PlanName = keyof typeof ALL_PLANS;
export type Entrant = BotLevel | PlanName | 'random';

export interface Bout {
  readonly seed: string;
  readonly options: ConquestOptions;
  readonly rules: number;
  readonly entrants: readonly [Entrant, Entrant];
  /** Whoever leads after this round only ends turns from then on. */
  readonly idleAfter?: number;
}

export interface Result {
  readonly picks: readonly ConquestPick[];
  readonly starter: number;
  readonly rounds: number;
  /** Undefined if the match did not end. */
  readonly outcome: Outcome | undefined;
  readonly refused: number;
  readonly orders: number;
  /** After each round, the glory by which seat 0 led. */
  readonly leads: readonly number[];
  /** The seat that stopped playing, if one led when `idleAfter` came and the match lasted until its next turn. */
  readonly idler?: number;
  /** By seat. */
  readonly arts: readonly (readonly Art[])[];
  readonly recruited: readonly (readonly RecruitKind[])[];
  /** For each seat, how long it thought in each of its turns. */
  readonly thinkingMs: readonly (readonly number[])[];
}

const mind = mindOf('conquest');
const MAX_ORDERS = 20_000;

function isPlan(entrant: Entrant): entrant is PlanName {
  return entrant in ALL_PLANS;
}

function planFor(entrant: Entrant, view: Conquest, dice: Dice): Modes['conquest']['order'][] {
  if (entrant === 'random') return [oneOf(dice, legalOrders(view))];
  return isPlan(entrant) ? planTurn(view, ALL_PLANS[entrant], dice) : mind.plan(view, entrant, dice);
}

/** Plays one match on the real engine. Each entrant gets only its seat's view, and `watch` the spectators'. */
export function playBout(
  { seed, options, rules, entrants, idleAfter }: Bout,
  watch?: (view: Conquest) => void,
): Result {
  const conquest = gameOf({ mode: 'conquest', rules });
  const dice = new FairDice(seed, ['match']);
  const whims = new FairDice(seed, ['bots']);
  const picks = entrants.map(() => mind.pick(whims, rules));
  let { state } = conquest.start(options, picks, dice);
  const thinkingMs: number[][] = [[], []];
  let agenda: Agenda<'conquest'> | undefined;
  let [refused, orders] = [0, 0];
  let leader: number | undefined;
  let idler: number | undefined;
  const leads: number[] = [];
  const recruited = SIDES.map(() => new Set<RecruitKind>());

  for (; !state.outcome && orders < MAX_ORDERS; orders++) {
    watch?.(conquest.view(state, 'spectator'));
    const { seat } = conquest.turn(state);
    const view = conquest.view(state, seat);
    if (seat === leader) idler = seat;
    let order = seat === idler ? conquest.pass(view) : agenda?.next(view);
    if (!order) {
      const began = performance.now();
      agenda = new Agenda('conquest', view, planFor(entrants[seat === 0 ? 0 : 1], view, whims));
      order = agenda.next(view);
      const times = thinkingMs[seat] ?? [];
      times[state.round - 1] = (times[state.round - 1] ?? 0) + performance.now() - began;
    }
    let played = order && conquest.play(state, order, dice);
    if (!played?.ok) {
      refused++;
      agenda = undefined;
      played = conquest.play(state, conquest.pass(view), dice);
    }
    if (!played.ok) continue;
    if (order?.type === 'recruit') recruited[seat]?.add(order.kind);
    const { round } = state;
    state = played.state;
    const lead = state.sides.blue.glory - state.sides.red.glory;
    if (state.round === round && !state.outcome) continue;
    // The new round's first income is not yet matched by the other side's.
    const early = played.events.findLast((event) => event.type === 'earned')?.glory ?? 0;
    leads.push(state.outcome ? lead : lead - (state.starter === 'blue' ? early : -early));
    if (round === idleAfter && leads.at(-1)) leader = Number((leads.at(-1) ?? 0) < 0);
  }
  return {
    picks,
    starter: seatOf(state.starter),
    rounds: state.round,
    outcome: state.outcome,
    refused,
    orders,
    leads,
    idler,
    arts: SIDES.map((side) => state.sides[side].arts ?? []),
    recruited: recruited.map((kinds) => [...kinds]),
    thinkingMs,
  };
}

export type Played = Bout & Result;

/** A draw is half a win. */
export function score({ outcome }: Result, seat: number): number {
  return outcome?.winner === undefined ? 0.5 : Number(outcome.winner === seat);
}
