import type { RecruitKind } from '@lairlands/core/conquest';

/** How a bot plays. Levels and fixed plans differ only in these, never in the code that reads them. */
export interface Style {
  /** How much it minds what the enemy could do to a unit next turn. */
  readonly caution: number;
  /** How much it wants its troops nearer to their goals. */
  readonly drive: number;
  /** How much a kill is worth beyond its damage. At 0 it spreads its blows. */
  readonly focus: number;
  /** The worth of going for the enemy capital, where a shrine is worth 4. */
  readonly siege: number;
  /** How much its own places count against the enemy's. */
  readonly defence: number;
  /** The chance of death in a lair round that it accepts. Below 0 it fights no monster. */
  readonly daring: number;
  /** The most cities that it founds, and the last round in which it buys a Settler. */
  readonly cities: number;
  readonly settlesUntil: number;
  /** The share of Archers among its troops. */
  readonly archers: number;
  /** The only soldiers that it recruits, once it can. */
  readonly only?: readonly RecruitKind[];
  /** How highly it rates the arts and the trials. At 0 it ignores them. */
  readonly learning: number;
  readonly ambition: number;
  /** The gold that a decree must be worth, for each round that is left in which to give it. */
  readonly patience: number;
  /** The strength that it wants for each point of the enemy's before it spends on growth. */
  readonly readiness: number;
  /** Workers for each soldier, kept on their tiles to take the blows. */
  readonly shields: number;
  /** The chance that a unit or city is overlooked for a turn. */
  readonly forgetfulness: number;
  /** The most by which it misjudges an order, in gold. */
  readonly whim: number;
}

export const KNIGHT: Style = {
  caution: 0.35,
  drive: 3,
  focus: 1,
  siege: 5.5,
  defence: 1,
  daring: 0.2,
  cities: 9,
  settlesUntil: 8,
  archers: 0.5,
  learning: 1,
  ambition: 1,
  patience: 7,
  readiness: 0.7,
  shields: 0,
  forgetfulness: 0,
  whim: 0,
};

/** A beginner: blind to threats, slow to expand, reckless in lairs, and apt to overlook things. */
export const SQUIRE: Style = {
  ...KNIGHT,
  caution: 0,
  focus: 0,
  defence: 0.4,
  daring: 0.6,
  cities: 1,
  readiness: 0,
  archers: 0.3,
  learning: 0.7,
  ambition: 0.3,
  patience: 0,
  forgetfulness: 0.25,
  whim: 3,
};

/** The Knight forced into one plan. A balanced game lets none of them beat the free Knight. */
export const PLANS = {
  onlyArchers: { ...KNIGHT, archers: 1, only: ['archer'] },
  onlyWarriors: { ...KNIGHT, archers: 0, only: ['warrior'] },
  rushCapital: { ...KNIGHT, siege: 20, settlesUntil: 0 },
  neverFightMonsters: { ...KNIGHT, daring: -1 },
  neverSettle: { ...KNIGHT, cities: 0 },
  workerShields: { ...KNIGHT, shields: 0.7 },
} satisfies Record<string, Style>;

/** The same, for what only a ruleset with ages has. */
export const PLANS_OF_AGES = {
  onlyRiders: { ...KNIGHT, only: ['rider', 'warCart'] },
  noArts: { ...KNIGHT, learning: 0 },
  noDecree: { ...KNIGHT, patience: Infinity },
  ignoreTrials: { ...KNIGHT, ambition: 0 },
} satisfies Record<string, Style>;
