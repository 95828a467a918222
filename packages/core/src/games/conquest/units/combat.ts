import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import { bonusOf } from '../economy/factions.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type UnitState } from '../state.ts';
import type { Scene } from './Scene.ts';
import { fullHP, inReach, isMilitary, statsOf, unitById, unitsAt } from './units.ts';

export function whyNotStrike(state: Conquest, unit: UnitState, at: Coord): RefusalCode | undefined {
  if (!inReach(unit.at, at, statsOf(state, unit).range)) return 'outOfRange';
  return unitsAt(state, at).some(({ side }) => side !== unit.side) ? undefined : 'noEnemy';
}

/** Lets `blow` fall on a tile that has an enemy in range, and tells what came of it. */
export function strike(draft: Draft, unit: UnitState, at: Coord, blow: (scene: Scene) => void): void {
  const [target, hp] = draft.enact((scene) => {
    const enemy = sure(scene.tile(at).selectWeakEnemy(unit.side), 'an enemy to strike');
    blow(scene);
    return [scene.savedAs(enemy), enemy.getHP()] as const;
  });
  draft.tell({
    type: 'struck',
    unit: figureOf(unit),
    target: figureOf(target),
    amount: target.hp - hp,
    hp: Math.max(0, hp),
  });
  if (hp > 0) return;

  mourn(draft, target);
  const gold = bonusOf(draft.state, unit.side).goldPerKill ?? 0;
  const glory = gloryForKill(draft.state, target);
  if (gold + glory > 0) draft.reward(unit.side, at, 'kill', { gold, glory });
}

/** What the faction of a unit's killer gains for it. */
export function gloryForKill(state: Conquest, victim: UnitState): number {
  return isMilitary(victim) ? (bonusOf(state, enemyOf(victim.side)).gloryPerMilitaryKill ?? 0) : 0;
}

/** What follows any unit's death, whoever caused it. */
export function mourn(draft: Draft, dead: UnitState): void {
  draft.tell({ type: 'killed', unit: figureOf(dead) });
  if (dead.kind !== 'hero') return;
  draft.setSide(dead.side, { heroReturns: draft.state.round + rulesOf(draft.state).heroReturn.wait });
  // Told at the enemy's capital, since they may not have seen where the hero fell.
  const enemy = enemyOf(dead.side);
  draft.reward(enemy, draft.state.sides[enemy].capital, 'fallenHero', {
    gold: 0,
    glory: rulesOf(draft.state).glory.fallenHero,
  });
}

/** Restores up to `amount` HP to a wounded unit. */
export function heal(draft: Draft, unit: UnitState, amount: number, type: 'mended' | 'rested'): void {
  draft.enact((scene) => scene.unit(unit.id).rest(amount, fullHP(draft.state, unit)));
  const { hp } = unitById(draft.state, unit.id);
  draft.tell({ type, unit: figureOf(unit), amount: hp - unit.hp, hp });
}
