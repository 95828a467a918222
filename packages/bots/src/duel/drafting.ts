import {
  foreseeTake,
  heroAt,
  legalTakes,
  type PoolDuel,
  type PoolDuellist,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import { FACES, type Technique } from '@lairlands/core/fight';
import { edgeOf } from './edge.ts';

/** What is left of a usual pool, beside the die that is tried. */
const OTHER_DICE = [2, 4, 5];
/** A technique takes one die a pool, so each further face that it takes adds less. */
const NEXT_FACE = 0.5;

function inMidBout(hero: PoolDuellist): PoolDuellist {
  return { ...hero, hp: Math.round(0.65 * hero.maxHP), guard: 15, spent: [{ die: 3, action: 'guard' }] };
}

/** How much more the seat on turn could make of its dice with a technique than without, in HP, in the middle of a bout. */
export function worthOfTechnique(duel: PoolDuel, technique: Technique): number {
  const rules = poolDuelRulesOf(duel);
  const { active } = duel;
  const own = inMidBout(heroAt(duel, active));
  const heroes = {
    [active]: { ...own, techniques: [...own.techniques, technique] },
    [1 - active]: inMidBout(heroAt(duel, 1 - active)),
  };
  const gains = FACES.map((face) => {
    const trial = { ...duel, heroes, pool: 1, dice: [face, ...OTHER_DICE].sort() };
    const takes = legalTakes(rules, trial).filter(({ die }) => die === face);
    const mostOf = (some: typeof takes): number =>
      Math.max(...some.map((take) => edgeOf(rules, foreseeTake(rules, trial, take).duel, active)));
    return mostOf(takes) - mostOf(takes.filter(({ action }) => action !== technique));
  });
  return gains.sort((a, b) => a - b).reduce((worth, gain) => gain + NEXT_FACE * worth, 0);
}
