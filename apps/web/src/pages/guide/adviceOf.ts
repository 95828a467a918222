import type { Dice } from '@lairlands/core';
import { type Conquest, type Order, playOrder, SIDES } from '@lairlands/core/conquest';
import { history } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import type { ViewerState } from '@lairlands/protocol';
import { chronicleOf } from '../../modes/conquest/chronicleOf.ts';
import type { Chapter, Control, Lesson, Task } from './Chapter.ts';
import { toEndTurn, toFight } from './ways.ts';

/** Why a lesson cannot be done at once. */
export type Snag = 'inFight' | 'nextTurn' | 'lost';

export interface Advice {
  readonly lesson: Lesson;
  readonly snag?: Snag;
  /** What to do next. */
  readonly orders: readonly Order[];
  readonly tiles: readonly Coord[];
  readonly control?: Control;
}

/** Between turns the dice only draw trials, on which no lesson depends. */
const ANY_DICE: Dice = { chance: () => false, between: (min) => min };

/** About the first lesson that is still to do, so that they may be taken in any order. With none, the chapter is done. */
export function adviceOf(
  { lessons }: Chapter,
  { view, chronicle }: Pick<ViewerState<'conquest'>, 'view' | 'chronicle'>,
  state: Conquest,
  seen: readonly string[],
): Advice | undefined {
  const events = history(chronicleOf(chronicle));
  const lesson = lessons.find((each) =>
    each.way ? !events.some(({ event }) => each.isDone(event, state)) : !seen.includes(each.title),
  );
  if (!lesson) return undefined;
  if (view.outcome) return { lesson, snag: 'lost', orders: [], tiles: [] };
  if (!lesson.way || state.active !== 'blue')
    return { lesson, control: lesson.control, orders: [], tiles: [] };
  const { snag, orders } = wayOn(lesson, state);
  const control = snag === 'nextTurn' ? 'endTurn' : snag ? undefined : lesson.control;
  return { lesson, snag, orders, control, tiles: control ? [] : tilesOf(state, orders) };
}

function wayOn({ way, inForay }: Task, state: Conquest): Pick<Advice, 'snag' | 'orders'> {
  const orders = way(state);
  if (state.foray && !inForay) return { snag: 'inFight', orders: toFight(state) };
  if (orders.length > 0) return { orders };
  const next = nextTurn(state);
  return !next.outcome && way(next).length > 0
    ? { snag: 'nextTurn', orders: toEndTurn(state) }
    : { snag: 'lost', orders: [] };
}

function nextTurn(state: Conquest): Conquest {
  return SIDES.reduce((before) => {
    const played = playOrder(before, { type: 'endTurn' }, ANY_DICE);
    return played.ok ? played.state : before;
  }, state);
}

/** Who is to act, and where. */
function tilesOf(state: Conquest, orders: readonly Order[]): Coord[] {
  const last = orders.at(-1);
  if (!last || !('at' in last)) return [];
  const from = 'unit' in last ? state.units[last.unit]?.at : undefined;
  return [...new Set([from ?? last.at, last.at])];
}
