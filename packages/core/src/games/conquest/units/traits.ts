import { Settler, type Tile, type Unit, Worker } from '../../../realm/index.ts';
import type { Arm } from '../kinds.ts';
import type { UnitStats } from '../rules/Ruleset.ts';
import type { UnitKind, UnitState } from '../state.ts';
import { MapHeroUnit } from './MapHeroUnit.ts';
import { MapArcher, MapWarrior, Soldier } from './Soldier.ts';

/** What a kind of unit is under every ruleset. Its numbers are a row in each. */
export interface Traits {
  readonly title: string;
  /** It holds tiles against the enemy, and takes their places. */
  readonly military: boolean;
  readonly arm: Arm;
  /** What its `act` order does. One that shoots may also aim at nothing, or reload. */
  readonly action: 'attack' | 'shoot' | 'improve' | 'found';
  /** What its `toil` order does. */
  readonly sideline?: 'improve' | 'pillage';
  /** Makes the object that its rules run on. */
  revive(tile: Tile, saved: UnitState, stats: UnitStats): Unit;
}

function soldier(title: string, arm: Arm): Traits {
  return {
    title,
    military: true,
    arm,
    action: 'attack',
    revive: (tile, { hp, side }, stats) => new Soldier(tile, hp, side, stats),
  };
}

function civilian(title: string, action: Traits['action'], revive: Traits['revive']): Traits {
  return { title, military: false, arm: 'civilian', action, revive };
}

export const TRAITS: Readonly<Record<UnitKind, Traits>> = {
  warrior: { ...soldier('Warrior', 'foot'), revive: (tile, { hp, side }) => new MapWarrior(tile, hp, side) },
  archer: {
    ...soldier('Archer', 'bow'),
    action: 'shoot',
    revive: (tile, { hp, side, arrows }) => new MapArcher(tile, hp, side, arrows),
  },
  worker: civilian('Worker', 'improve', (tile, { hp, side, jobs }) => new Worker(tile, hp, side, jobs)),
  settler: civilian('Settler', 'found', (tile, { hp, side }) => new Settler(tile, hp, side)),
  hero: {
    ...soldier('Hero', 'hero'),
    revive: (tile, { hp, side }, stats) => new MapHeroUnit(tile, hp, side, stats),
  },
  spearman: soldier('Spearman', 'spear'),
  rider: soldier('Rider', 'horse'),
  catapult: soldier('Catapult', 'engine'),
  jaguar: soldier('Jaguar', 'foot'),
  reaver: { ...soldier('Reaver', 'foot'), sideline: 'pillage' },
  hoplite: soldier('Hoplite', 'spear'),
  legionary: { ...soldier('Legionary', 'foot'), sideline: 'improve' },
  warCart: soldier('War cart', 'horse'),
};
