import type { BotLevel } from '@lairlands/core';
import { whyNotOrder } from '@lairlands/core/delve';
import type { Mind } from '../Mind.ts';
import { pickHero } from '../pickHero.ts';
import { DELVERS, type DelverName } from './delvers.ts';

const BY_LEVEL: Record<BotLevel, DelverName> = {
  squire: 'everyTechnique',
  knight: 'planner',
  warlord: 'expert',
};

export const delveMind: Mind<'delve'> = {
  pick: (dice, rules) => pickHero('delve', dice, rules),
  plan: (run, level, dice) => DELVERS[BY_LEVEL[level]](run, dice),
  stillHolds: (planned, run, order) => planned.turn === run.turn && !whyNotOrder(run, order),
};
