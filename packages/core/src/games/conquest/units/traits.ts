import { Archer, Settler, type Tile, type Unit, Warrior, Worker } from '../../../realm/index.ts';
import type { UnitStats } from '../rules/Ruleset.ts';
import type { UnitKind, UnitState } from '../state.ts';
import { MapHeroUnit } from './MapHeroUnit.ts';

/** What a kind of unit is under every ruleset. Its numbers are a row in each. */
export interface Traits {
  /** It holds tiles against the enemy, and takes their places. */
  readonly military: boolean;
  /** What its `act` order does. One that shoots may also aim at nothing, or reload. */
  readonly action: 'attack' | 'shoot' | 'improve' | 'found';
  /** Makes the object that its rules run on. A `Soldier` will do for any that only attacks. */
  revive(tile: Tile, saved: UnitState, stats: UnitStats): Unit;
}

export const TRAITS: Readonly<Record<UnitKind, Traits>> = {
  warrior: { military: true, action: 'attack', revive: (tile, { hp, side }) => new Warrior(tile, hp, side) },
  archer: {
    military: true,
    action: 'shoot',
    revive: (tile, { hp, side, arrows }) => new Archer(tile, hp, side, arrows),
  },
  worker: {
    military: false,
    action: 'improve',
    revive: (tile, { hp, side, jobs }) => new Worker(tile, hp, side, jobs),
  },
  settler: { military: false, action: 'found', revive: (tile, { hp, side }) => new Settler(tile, hp, side) },
  hero: {
    military: true,
    action: 'attack',
    revive: (tile, { hp, side }, stats) => new MapHeroUnit(tile, hp, side, stats),
  },
};
