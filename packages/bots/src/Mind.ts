import type { BotLevel, Dice, Mode, Modes } from '@lairlands/core';

/** How bots play one mode. A mind gets a seat's view and dice of its own, and nothing else. */
export interface Mind<M extends Mode> {
  /** From what exists in ruleset number `rules`. */
  pick(dice: Dice, rules?: number): Modes[M]['pick'];
  /** At least one order. The last is the first whose result it cannot foresee. */
  plan(view: Modes[M]['view'], level: BotLevel, dice: Dice): Modes[M]['order'][];
  /** Whether the next order of a plan is still the one to give. */
  stillHolds(planned: Modes[M]['view'], view: Modes[M]['view'], order: Modes[M]['order']): boolean;
}
