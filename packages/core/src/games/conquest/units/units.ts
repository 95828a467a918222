import type { HeroKind } from '../../../battle/roster.ts';
import { reaches } from '../../../realm/reach.ts';
import { keysOf, sure } from '../../../records.ts';
import type { Ruled } from '../../Ruleset.ts';
import { type Coord, xOf, yOf } from '../map/coords.ts';
import type { HeroRow, RecruitRow, UnitRow } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, RecruitKind, Side, UnitId, UnitKind, UnitState } from '../state.ts';
import { TRAITS } from './traits.ts';

type SideAndKind = Pick<UnitState, 'side' | 'kind'>;

/** The kinds that can be recruited in a match. */
export function recruitsOf(ruled: Ruled): RecruitKind[] {
  return keysOf(rulesOf(ruled).units);
}

/** Those of a side's faction, whether or not it has the arts that they need. */
export function recruitsFor(state: Conquest, side: Side): RecruitKind[] {
  const { faction } = state.sides[side];
  return recruitsOf(state).filter((kind) => (recruitRow(state, kind).faction ?? faction) === faction);
}

export function recruitRow(ruled: Ruled, kind: RecruitKind): RecruitRow {
  return sure(rulesOf(ruled).units[kind], 'a unit of these rules');
}

export function heroRow(ruled: Ruled, kind: HeroKind): HeroRow {
  return sure(rulesOf(ruled).heroes[kind], 'a hero of these rules');
}

export function statsOf(state: Conquest, { side, kind }: SideAndKind): UnitRow {
  return kind === 'hero' ? heroRow(state, state.sides[side].hero.kind) : recruitRow(state, kind);
}

export function fullHP(state: Conquest, unit: SideAndKind): number {
  return statsOf(state, unit).hp;
}

export function isMilitary({ kind }: { kind: UnitKind }): boolean {
  return TRAITS[kind].military;
}

export function unitById(state: Conquest, id: UnitId): UnitState {
  return sure(state.units[id], `unit ${id}`);
}

/** In order of arrival. */
export function unitsAt(state: Conquest, at: Coord): UnitState[] {
  return state.stacks[at]?.map((id) => unitById(state, id)) ?? [];
}

export function unitsOf(state: Conquest, side: Side): UnitState[] {
  return Object.values(state.units).filter((unit) => unit.side === side);
}

/** Whether military that is not `side`'s stands on the tile. */
export function isOccupied(state: Conquest, at: Coord, side: Side): boolean {
  return (
    state.stacks[at]?.some((id) => {
      const unit = unitById(state, id);
      return unit.side !== side && isMilitary(unit);
    }) ?? false
  );
}

/** Whether a lair's monster or a wild has the tile, so that no unit can enter it. */
export function hasMonster({ lairs, wilds }: Conquest, at: Coord): boolean {
  return (lairs[at] ?? wilds?.[at]) !== undefined;
}

export function inReach(from: Coord, to: Coord, range: number): boolean {
  return reaches(range, xOf(to) - xOf(from), yOf(to) - yOf(from));
}

export function mayMove({ orders }: UnitState): boolean {
  return orders !== 'moved' && orders !== 'done';
}
