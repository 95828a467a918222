import {
  type Conquest,
  type ConquestEvent,
  foreseeOrder,
  type Order,
  type StandingOrder,
  type UnitState,
} from '@lairlands/core/conquest';
import { type Plan, plansOf } from '@lairlands/core/conquest/advice';
import type { Coord } from '@lairlands/core/conquest/map';
import { foreseeInForay } from '@lairlands/core/conquest/orders';
import { unitsOf } from '@lairlands/core/conquest/units';
import { whenIdle } from '../../browser/timers.ts';

/** Keeps the answers about a position for as long as the position is kept. */
export function perPosition<Question extends unknown[], Answer>(
  work: (state: Conquest, ...question: Question) => Answer,
): typeof work {
  const known = new WeakMap<Conquest, Map<string, Answer>>();
  return (state, ...question) => {
    const answers = known.get(state) ?? new Map<string, Answer>();
    const key = JSON.stringify(question);
    if (!answers.has(key)) known.set(state, answers.set(key, work(state, ...question)));
    return answers.get(key) as Answer;
  };
}

/** What a unit can strike. Finding out takes trying every move and every blow. */
export const plansFor: (state: Conquest, unit: UnitState, useSkill: boolean) => ReadonlyMap<Coord, Plan> =
  perPosition(plansOf);

/** Any order but an undo. */
export type MapOrder = Order | StandingOrder;

interface Foreseen {
  readonly game: Conquest;
  readonly events: readonly ConquestEvent[];
}

const tryOut = perPosition((state, order: MapOrder): Foreseen | 'dice' | undefined => {
  if (order.type === 'spend') {
    // The fight stays on screen for its last blow, and a die that is earned rolls until the server answers.
    const spent = foreseeInForay(state, order);
    const canUndo = spent?.state.foray?.fight.unrolled === 0 || undefined;
    return spent && { game: { ...spent.state, canUndo }, events: spent.events };
  }
  const played = foreseeOrder(state, order);
  if (typeof played !== 'object') return played;
  const canUndo = played.events.length === 0 ? state.canUndo : state.seenBy ? undefined : true;
  return { game: { ...played.state, canUndo }, events: played.events };
});

export function rollsDice(state: Conquest, order: MapOrder): boolean {
  return tryOut(state, order) === 'dice';
}

/** What the server will make of an order. Undefined if it will refuse, or roll dice. */
export function foresee(state: Conquest, order: MapOrder): Foreseen | undefined {
  const tried = tryOut(state, order);
  return tried === 'dice' ? undefined : tried;
}

function planningOf(state: Conquest, unit: UnitState): (() => unknown)[] {
  const ways = unit.kind === 'hero' ? [false, true] : [false];
  return unit.orders === 'done' ? [] : ways.map((useSkill) => () => plansFor(state, unit, useSkill));
}

/** Works out the plans of the side on turn while its player thinks. Returns the function that stops that. */
export function planAhead(state: Conquest): () => void {
  return whenIdle(unitsOf(state, state.active).flatMap((unit) => planningOf(state, unit)));
}

/** The same for a move that is being previewed, and the unit's plans after it. */
export function moveAhead(state: Conquest, { id }: UnitState, at: Coord): () => void {
  const moved = (): Conquest | undefined => foresee(state, { type: 'move', unit: id, at })?.game;
  const plan = (): void => {
    const game = moved();
    if (game?.units[id]) plansFor(game, game.units[id], false);
  };
  return whenIdle([moved, plan]);
}
