import { heroProfile } from '../../battle/roster.ts';
import { reaches } from '../../realm/reach.ts';
import { ARCHER, SETTLER, WARRIOR, WORKER } from '../../realm/stats.ts';
import { sure } from '../../records.ts';
import { type Coord, xOf, yOf } from './map/coords.ts';
import type { Conquest, RecruitKind, Side, UnitId, UnitKind, UnitState } from './state.ts';
import { TUNING } from './tuning.ts';

export interface UnitStats {
  readonly moves: number;
  readonly attack: number;
  readonly range: number;
  readonly armor: number;
}

type Kindred = Pick<UnitState, 'side' | 'kind'>;

const UNARMED = { attack: 0, range: 0, armor: 0 };

export const RECRUIT_STATS: Record<RecruitKind, UnitStats> = {
  warrior: WARRIOR,
  archer: ARCHER,
  worker: { ...UNARMED, ...WORKER },
  settler: { ...UNARMED, ...SETTLER },
};

export function statsOf(state: Conquest, { side, kind }: Kindred): UnitStats {
  return kind === 'hero' ? TUNING.heroes[state.sides[side].hero.kind] : RECRUIT_STATS[kind];
}

export function fullHP(state: Conquest, { side, kind }: Kindred): number {
  return kind === 'hero' ? heroProfile(state.sides[side].hero.kind).hitPoints : TUNING.units[kind].hp;
}

export function isMilitary({ kind }: { kind: UnitKind }): boolean {
  return kind !== 'worker' && kind !== 'settler';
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

export function inReach(from: Coord, to: Coord, range: number): boolean {
  return reaches(range, xOf(to) - xOf(from), yOf(to) - yOf(from));
}

export function mayMove({ orders }: UnitState): boolean {
  return orders !== 'moved' && orders !== 'done';
}
