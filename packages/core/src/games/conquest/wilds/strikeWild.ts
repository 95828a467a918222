import { sure, without } from '../../../records.ts';
import { worthOfAge } from '../ages/ages.ts';
import { score } from '../ages/trials.ts';
import type { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import { type Conquest, SIDES, type Side, type UnitState, type Wild, type WildKind } from '../state.ts';
import { forcesOf, productOf } from '../units/modifiers.ts';
import type { Scene } from '../units/Scene.ts';
import { Soldier } from '../units/Soldier.ts';
import { wildRow, wildRulesOf } from './wilds.ts';

/** Wounds are a sum of fractions, which may fall short of the whole by a hair. */
const ROUNDING = 1e-9;

/** The glory that this much damage to the Dragon has earned in all. */
export function shareOfHoard(state: Conquest, wounds: number): number {
  return Math.floor((wildRulesOf(state).hoard * wounds) / wildRow(state, 'dragon').hp + ROUNDING);
}

export function gloryForLastBlow(state: Conquest, kind: WildKind): number {
  return wildRow(state, kind).glory * (kind === 'dragon' ? 1 : worthOfAge(state));
}

/** What a side earns by taking this much HP from a wild. The Dragon's slayer gets what rounding left of the hoard. */
export function gloryForHarm(state: Conquest, { kind, hp, wounds }: Wild, side: Side, harm: number): number {
  const slays = harm >= hp;
  const prize = slays ? gloryForLastBlow(state, kind) : 0;
  if (kind !== 'dragon') return prize;
  const counted = slays ? SIDES.map((each) => wounds[each]) : [wounds[side]];
  const paid = counted.reduce((sum, dealt) => sum + shareOfHoard(state, dealt), 0);
  const inAll = counted.reduce((sum, dealt) => sum + dealt, harm);
  return shareOfHoard(state, inAll) - paid + prize;
}

/** Tells whether the blow slew it. */
export function strikeWild(draft: Draft, unit: UnitState, at: Coord, blow: (scene: Scene) => void): boolean {
  const { state } = draft;
  const { side } = unit;
  const wild = sure(state.wilds?.[at], 'a wild');
  const { kind, wounds } = wild;
  const left = draft.enact((scene) => {
    // It stands in the scene as a unit of no side, so that the rule classes deal the blow.
    const beast = new Soldier(scene.tile(at), wild.hp, kind, { ...wildRow(state, kind), range: 1, armor: 0 });
    scene.setForce(unit.id, productOf(forcesOf(state, unit, { at })));
    blow(scene);
    scene.tile(at).removeUnit(beast);
    return beast.getHP();
  });
  const hp = Math.max(0, left);
  const dealt = wounds[side] + wild.hp - hp;
  const others = without(state.wilds ?? {}, at);
  draft.set({
    wilds: hp > 0 ? { ...state.wilds, [at]: { ...wild, hp, wounds: { ...wounds, [side]: dealt } } } : others,
  });
  draft.tell({ type: 'hunted', unit: figureOf(unit), wild: { kind, at }, amount: wild.hp - left, hp });
  if (hp === 0) draft.tell({ type: 'wildSlain', wild: { kind, at }, side });
  score(draft, 'hunt', side, wild.hp - hp);

  const glory = gloryForHarm(state, wild, side, wild.hp - hp);
  if (glory > 0) draft.reward(side, at, kind === 'dragon' ? 'dragon' : 'raider', { gold: 0, glory });
  return hp === 0;
}
