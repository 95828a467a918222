import { Agenda, mindOf, PLANS, planTurn } from '@lairlands/bots';
import {
  type BotLevel,
  type Dice,
  FairDice,
  gameOf,
  type Modes,
  newestRules,
  type Outcome,
  oneOf,
} from '@lairlands/core';
import { type Conquest, type ConquestOptions, type ConquestPick, seatOf } from '@lairlands/core/conquest';
import { legalOrders } from '@lairlands/core/conquest/orders';

export type PlanName = keyof typeof PLANS;
export type Entrant = BotLevel | PlanName | 'random';

export interface Bout {
  readonly seed: string;
  readonly options: ConquestOptions;
  readonly entrants: readonly [Entrant, Entrant];
}

export interface Result {
  readonly picks: readonly ConquestPick[];
  readonly starter: number;
  readonly rounds: number;
  /** Undefined if the match did not end. */
  readonly outcome: Outcome | undefined;
  readonly refused: number;
  /** For each seat, how long it thought in each of its turns. */
  readonly thinkingMs: readonly (readonly number[])[];
}

const rules = newestRules('conquest');
const conquest = gameOf({ mode: 'conquest', rules });
const mind = mindOf('conquest');
const MAX_ORDERS = 20_000;

function isPlan(entrant: Entrant): entrant is PlanName {
  return entrant in PLANS;
}

function planFor(entrant: Entrant, view: Conquest, dice: Dice): Modes['conquest']['order'][] {
  if (entrant === 'random') return [oneOf(dice, legalOrders(view))];
  return isPlan(entrant) ? planTurn(view, PLANS[entrant], dice) : mind.plan(view, entrant, dice);
}

/** Plays one match on the real engine. Each entrant gets only its seat's view. */
export function playBout({ seed, options, entrants }: Bout): Result {
  const dice = new FairDice(seed, ['match']);
  const whims = new FairDice(seed, ['bots']);
  const picks = entrants.map(() => mind.pick(whims, rules));
  let { state } = conquest.start(options, picks, dice);
  const thinkingMs: number[][] = [[], []];
  let agenda: Agenda<'conquest'> | undefined;
  let refused = 0;

  for (let given = 0; !state.outcome && given < MAX_ORDERS; given++) {
    const { seat } = conquest.turn(state);
    const view = conquest.view(state, seat);
    let order = agenda?.next(view);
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
    if (played.ok) state = played.state;
  }
  return {
    picks,
    starter: seatOf(state.starter),
    rounds: state.round,
    outcome: state.outcome,
    refused,
    thinkingMs,
  };
}
