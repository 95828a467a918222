import type { Battle } from '../../battle/battle.ts';
import { type MonsterKind, monsterProfile } from '../../battle/roster.ts';
import type { Adventurer, Fight as DiceFight } from '../../fight/Fight.ts';
import { newFoe } from '../../fight/newFoe.ts';
import { sure, without } from '../../records.ts';
import type { Ruled } from '../Ruleset.ts';
import { worthOfAge } from './ages/ages.ts';
import type { Draft } from './Draft.ts';
import { spoilsOf } from './economy/income.ts';
import type { Coord } from './map/coords.ts';
import { rulesOf } from './rules/rulesets.ts';
import type { Conquest, Lair, UnitId, UnitState } from './state.ts';
import { mourn } from './units/combat.ts';
import { fullHP, unitById } from './units/units.ts';

/** The HP of a lair's monster that is unhurt. */
export function lairHP(ruled: Ruled, kind: MonsterKind): number {
  const { forays } = rulesOf(ruled);
  return forays ? newFoe(forays.cards, forays.hardship, kind, 0, 0).hp : monsterProfile(kind).hitPoints;
}

/** A hero of the map as it goes into a fight with dice. */
export function adventurerOf(state: Conquest, hero: UnitState): Adventurer {
  const { hero: who, gifts = [] } = state.sides[hero.side];
  return {
    ...who,
    hp: Math.ceil(hero.hp),
    maxHP: fullHP(state, hero),
    kit: { techniques: gifts, sharpened: [], relics: [] },
  };
}

/** How a fight left the hero and the lair. */
interface Aftermath {
  readonly hp: number;
  readonly lair: Lair;
  readonly result: DiceFight['result'] | Battle['result'];
}

export function leaveLair(draft: Draft, id: UnitId, at: Coord, { hp, lair, result }: Aftermath): void {
  const { lairs, shrines, sides } = draft.state;
  const unit = unitById(draft.state, id);
  draft.enact((scene) => scene.hero(id).leaveLair(hp));
  if (result !== 'won') {
    draft.set({ lairs: { ...lairs, [at]: lair } });
    if (result === 'lost') mourn(draft, unit);
    return;
  }
  const { gold, glory } = spoilsOf(draft.state, sure(lairs[at], 'a lair').monster.kind);
  draft.set({ lairs: without(lairs, at), shrines: { ...shrines, [at]: unit.side } });
  draft.move(id, at);
  draft.tell({ type: 'shrineTaken', side: unit.side, at });
  draft.reward(unit.side, at, 'lair', { gold, glory: glory * worthOfAge(draft.state) });
  if (rulesOf(draft.state).forays) draft.setSide(unit.side, { level: (sides[unit.side].level ?? 0) + 1 });
}
