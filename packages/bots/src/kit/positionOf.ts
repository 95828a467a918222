import { type Dice, type Game, gameOf, type Mode, type Modes, type Seat } from '@lairlands/core';
import type { Conquest, World } from '@lairlands/core/conquest';
import type { BotMode, GameEvent, Order, Position, Tried, View } from './Bot.ts';

type State = Modes[Mode]['state'];

/** These are for people. A bot that chose among them blindly would go in circles, or give up at once. */
const ASIDES: readonly string[] = ['undo', 'hint', 'giveUp'];

/** As it would come over the network. */
function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A world that holds only what the view shows. */
function worldOf({ duties, canUndo, ...view }: Conquest): World {
  return duties ? { ...view, standing: { [view.active]: duties } } : view;
}

/** What stays the same down a line of tried orders. */
interface Line<M extends BotMode> extends Pick<Position<M>, 'mode' | 'rules' | 'dice'> {
  readonly game: Game<Modes[Mode]>;
  readonly viewer: Seat;
}

function tryFrom<M extends BotMode>(line: Line<M>, state: State, order: Order<M>, dice: Dice): Tried<M> {
  if (typeof order?.type !== 'string')
    throw new TypeError(
      `tryOrder takes one order, such as legal[0], and was given ${JSON.stringify(order)}.`,
    );
  let rolled = false;
  const noting = <T>(result: T): T => {
    rolled = true;
    return result;
  };
  const played = line.game.play(state, copyOf(order), {
    chance: (probability) => noting(dice.chance(probability)),
    between: (min, max) => noting(dice.between(min, max)),
  });
  if (!played.ok) throw new Error(`The rules refuse ${JSON.stringify(order)}: ${played.message}`);
  const events = copyOf(played.events) as GameEvent<M>[];
  return Object.assign(positionAt(line, played.state), { events, rolled });
}

function positionAt<M extends BotMode>(line: Line<M>, state: State): Position<M> {
  const { game, mode, rules, viewer, dice } = line;
  const view = game.view(state, viewer);
  const outcome = game.outcome(state);
  let legal: Order<M>[] | undefined;
  return {
    mode,
    rules,
    view: copyOf(view) as View<M>,
    active: game.turn(state).seat,
    // Listing Conquest's orders costs more than playing one, and the leaves of a search never ask.
    get legal(): Order<M>[] {
      legal ??= game.legalOrders(view).filter(({ type }) => !ASIDES.includes(type)) as Order<M>[];
      return legal;
    },
    outcome: outcome && { ...outcome },
    dice,
    tryOrder: (order, given = dice) => tryFrom(line, state, order, given),
  };
}

/** A position to try orders from, out of the view of the seat on turn. What the view hides does not exist in it. */
export function positionOf<M extends BotMode>(mode: M, view: View<M>, dice: Dice): Position<M> {
  const own: View = copyOf(view);
  const { rules = 1 } = own;
  const game = gameOf<Mode>({ mode, rules });
  const state = mode === 'conquest' ? worldOf(own as Conquest) : own;
  return positionAt({ game, mode, rules, dice, viewer: game.turn(state).seat }, state);
}
