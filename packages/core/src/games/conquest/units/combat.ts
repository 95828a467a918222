import { IMPROVED_FOOTING } from '../../../realm/stats.ts';
import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import { worthOfAge } from '../ages/ages.ts';
import { score } from '../ages/trials.ts';
import type { Draft } from '../Draft.ts';
import { bonusOf } from '../economy/factions.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type UnitState } from '../state.ts';
import { strikeWild } from '../wilds/strikeWild.ts';
import { forcesOf, productOf } from './modifiers.ts';
import type { Scene } from './Scene.ts';
import { fullHP, inReach, isMilitary, statsOf, unitById, unitsAt } from './units.ts';

export function whyNotStrike(state: Conquest, unit: UnitState, at: Coord): RefusalCode | undefined {
  const { range, siege } = statsOf(state, unit);
  if (siege && unit.orders === 'moved') return 'movedToShoot';
  if (!inReach(unit.at, at, range)) return 'outOfRange';
  return state.wilds?.[at] || unitsAt(state, at).some(({ side }) => side !== unit.side)
    ? undefined
    : 'noEnemy';
}

/** Lets `blow` fall on a tile that has an enemy or a wild in range, and tells what came of it. */
export function strike(draft: Draft, unit: UnitState, at: Coord, blow: (scene: Scene) => void): void {
  if (draft.state.wilds?.[at]) {
    if (strikeWild(draft, unit, at, blow)) feed(draft, unit);
    return;
  }
  const { state } = draft;
  const [target, hp] = draft.enact((scene) => {
    const enemy = sure(scene.tile(at).selectWeakEnemy(unit.side), 'an enemy to strike');
    scene.setForce(unit.id, productOf(forcesOf(state, unit, scene.savedAs(enemy))));
    blow(scene);
    return [scene.savedAs(enemy), enemy.getHP()] as const;
  });
  tellBlow(draft, unit, target, hp);

  const { attack, siege } = statsOf(state, unit);
  if (!siege) return;
  const shards = attack * siege * (state.improved[unit.at] ? IMPROVED_FOOTING : 1);
  for (const other of unitsAt(state, at))
    if (other !== target && other.side !== unit.side)
      tellBlow(
        draft,
        unit,
        other,
        harm(draft, other, shards * productOf(forcesOf(state, unit, other))),
        true,
      );
}

/** Damage that no unit's class aims, softened by armor and cities as any other. Gives the HP that is left. */
export function harm(draft: Draft, { id }: UnitState, amount: number): number {
  return draft.enact((scene) => {
    const unit = scene.unit(id);
    unit.receiveDamage(amount);
    return unit.getHP();
  });
}

function tellBlow(draft: Draft, unit: UnitState, target: UnitState, hp: number, splash?: true): void {
  const left = Math.max(0, hp);
  draft.tell({
    type: 'struck',
    unit: figureOf(unit),
    target: figureOf(target),
    amount: target.hp - hp,
    hp: left,
    ...(splash && { splash }),
  });
  score(draft, 'slaughter', unit.side, target.hp - left);
  if (unit.kind === 'hero') score(draft, 'champion', unit.side, target.hp - left);
  if (hp > 0) return;

  mourn(draft, target);
  const gold = bonusOf(draft.state, unit.side).goldPerKill ?? 0;
  const glory = gloryForKill(draft.state, target);
  if (gold + glory > 0) draft.reward(unit.side, target.at, 'kill', { gold, glory });
  feed(draft, unit);
}

/** Heals a killer that lives on that. */
function feed(draft: Draft, unit: UnitState): void {
  const { feeds } = statsOf(draft.state, unit);
  if (feeds && unit.hp < fullHP(draft.state, unit)) heal(draft, unit, feeds, 'fed');
}

/** What the side of a unit's killer gains for it. */
export function gloryForKill(state: Conquest, victim: Pick<UnitState, 'side' | 'kind'>): number {
  if (!isMilitary(victim)) return 0;
  const bonus = bonusOf(state, enemyOf(victim.side)).gloryPerMilitaryKill ?? 0;
  return (rulesOf(state).glory.kill ?? 0) * worthOfAge(state) + bonus;
}

/** What a side gains when the enemy's hero falls, whoever caused it. */
export function gloryForHero(state: Conquest): number {
  return rulesOf(state).glory.fallenHero * worthOfAge(state);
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
    glory: gloryForHero(draft.state),
  });
}

/** Restores up to `amount` HP to a wounded unit. */
export function heal(draft: Draft, unit: UnitState, amount: number, type: 'mended' | 'rested' | 'fed'): void {
  draft.enact((scene) => scene.unit(unit.id).rest(amount, fullHP(draft.state, unit)));
  const { hp } = unitById(draft.state, unit.id);
  draft.tell({ type, unit: figureOf(unit), amount: hp - unit.hp, hp });
}
