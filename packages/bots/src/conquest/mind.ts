import { type BotLevel, type Dice, oneOf } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';
import { ALL_FACTIONS, type Conquest, type Order, rulesOf, whyNot } from '@lairlands/core/conquest';
import type { Mind } from '../Mind.ts';
import { lookAhead } from './lookAhead.ts';
import { planTurn } from './planTurn.ts';
import { KNIGHT, SQUIRE } from './Style.ts';

const PLANNERS: Record<BotLevel, (view: Conquest, dice: Dice) => Order[]> = {
  squire: (view, dice) => planTurn(view, SQUIRE, dice),
  knight: (view, dice) => planTurn(view, KNIGHT, dice),
  warlord: lookAhead,
};

export const conquestMind: Mind<'conquest'> = {
  pick: (dice, rules) => {
    const { heroes, factions } = rulesOf({ rules });
    const hero = oneOf(
      dice,
      HERO_KINDS.filter((kind) => kind in heroes),
    );
    return {
      faction: oneOf(
        dice,
        ALL_FACTIONS.filter((kind) => kind in factions),
      ),
      hero,
      name: oneOf(dice, heroProfile(hero).names),
    };
  },

  plan: (view, level, dice) => PLANNERS[level](view, dice),

  // An order that lifts fog can show an enemy or a place that the plan did not know of.
  stillHolds: (planned, view, order) =>
    order.type !== 'undo' &&
    order.type !== 'assign' &&
    order.type !== 'proceed' &&
    !whyNot(view, order) &&
    Object.values(view.units).every(({ id, side }) => side === view.active || id in planned.units) &&
    Object.keys(view.shrines).every((at) => at in planned.shrines),
};
