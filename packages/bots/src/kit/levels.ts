import { type BotLevel, gameOf, type Mode, sure } from '@lairlands/core';
import { Agenda } from '../Agenda.ts';
import { mindOf } from '../think.ts';
import type { BotMode, Order, Position } from './Bot.ts';

/** A built-in level as a bot. It takes any position, and keeps its plan between orders if that has a `memory`. */
export type Level = <M extends BotMode>(position: Position<M> & { readonly memory?: object }) => Order<M>;

function levelOf(level: BotLevel): Level {
  const plans = new WeakMap<object, { readonly turn: number; readonly agenda: Agenda }>();
  return ({ mode, rules, view, dice, memory = {} }) => {
    const turn = gameOf<Mode>({ mode, rules }).turn(view).number;
    const plan = plans.get(memory);
    // Its caller may have ended the last turn with an order of its own.
    const planned = plan?.turn === turn ? plan.agenda.next(view) : undefined;
    if (planned) return planned as Order<typeof mode>;
    const agenda = new Agenda<Mode>(mode, view, mindOf<Mode>(mode).plan(view, level, dice));
    plans.set(memory, { turn, agenda });
    return sure(agenda.next(view), 'a plan') as Order<typeof mode>;
  };
}

export const squire: Level = levelOf('squire');
export const knight: Level = levelOf('knight');
export const warlord: Level = levelOf('warlord');
