import type { DelverName } from '@lairlands/bots/delve';
import { BOT_LEVELS, type BotLevel, type Dice, FairDice, keysOf, type Modes, oneOf } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { MAP_SIZES } from '@lairlands/core/conquest';
import { delveRulesOf } from '@lairlands/core/delve';
import { playBout, score } from '../conquest/playBout.ts';
import { playRun } from '../delve/playRun.ts';
import { playDuel } from '../duel/playDuel.ts';

export type ForecastMode = 'duel' | 'conquest' | 'delve';

/** A match whose players and options all follow from its seed. */
export interface Fixture {
  readonly mode: ForecastMode;
  readonly rules: number;
  readonly seed: string;
}

export interface Watched {
  /** What spectators saw before each order. */
  readonly positions: readonly Modes[ForecastMode]['view'][];
  /** Seat 0's: 1, 0, or a half for a draw. */
  readonly result: number;
}

type Player = (fixture: Fixture, dice: Dice, watch: (view: Modes[ForecastMode]['view']) => void) => number;

/** Lots of a draw. The Warlord and the experts are dear to run. */
const COMMANDERS: Record<BotLevel, number> = { squire: 7, knight: 12, warlord: 1 };
const DELVERS = { expert: 7, planner: 10, expertRandomPicks: 1, everyTechnique: 2 } satisfies Partial<
  Record<DelverName, number>
>;

function drawn<Name extends string>(dice: Dice, lots: Record<Name, number>): Name {
  return oneOf(
    dice,
    keysOf(lots).flatMap((name) => Array<Name>(lots[name]).fill(name)),
  );
}

const PLAYERS: Record<ForecastMode, Player> = {
  duel: ({ seed }, dice, watch) => {
    const players = [oneOf(dice, BOT_LEVELS), oneOf(dice, BOT_LEVELS)] as const;
    const heroes = [oneOf(dice, HERO_KINDS), oneOf(dice, HERO_KINDS)] as const;
    return Number(playDuel({ seed, players, heroes }, watch).winner === 0);
  },

  conquest: ({ seed, rules }, dice, watch) => {
    const entrants = [drawn(dice, COMMANDERS), drawn(dice, COMMANDERS)] as const;
    const options = { size: oneOf(dice, MAP_SIZES), fog: dice.chance(1 / 3) };
    return score(playBout({ seed, rules, options, entrants }, watch), 0);
  },

  delve: ({ seed, rules }, dice, watch) => {
    const { depths, usualDepth } = delveRulesOf({ rules });
    const depth = dice.chance(0.5) ? usualDepth : dice.between(1, depths.length);
    const trial = { seed, depth, delver: drawn(dice, DELVERS), hero: oneOf(dice, HERO_KINDS) };
    return Number(playRun(trial, watch).result === 'won');
  },
};

export function playMixed(fixture: Fixture): Watched {
  const positions: Watched['positions'][number][] = [];
  const dice = new FairDice(fixture.seed, ['fixture']);
  const result = PLAYERS[fixture.mode](fixture, dice, (view) => positions.push(view));
  return { positions, result };
}
