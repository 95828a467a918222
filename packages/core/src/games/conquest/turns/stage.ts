import { type MonsterKind, monsterProfile } from '../../../battle/roster.ts';
import { type Ruled, rulesField } from '../../Ruleset.ts';
import { Draft } from '../Draft.ts';
import { cityName } from '../economy/cityName.ts';
import { lairHP } from '../lairs.ts';
import type { Coord } from '../map/coords.ts';
import type { TerrainRows } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import {
  type Conquest,
  type Lair,
  SIDES,
  type Side,
  type SideState,
  type UnitKind,
  type WildKind,
} from '../state.ts';
import { planWilds } from '../wilds/stir.ts';
import { wildRow } from '../wilds/wilds.ts';
import { type ConquestPick, newSide } from './setUp.ts';

/** `health` is a share of its full HP, and all of it if left out. */
type Placed<Kind> = readonly [kind: Kind, at: Coord, health?: number];

export interface StagedSide
  extends Partial<Pick<SideState, 'gold' | 'arts' | 'decree' | 'level' | 'gifts' | 'renown'>> {
  readonly pick: ConquestPick;
  /** The capital first. */
  readonly cities: readonly [Coord, ...Coord[]];
  readonly units: readonly Placed<UnitKind>[];
  readonly shrines?: readonly Coord[];
}

/** A position that is made by hand. A side's glory is the sum of its renown. */
export interface Staging extends Ruled, Readonly<Record<Side, StagedSide>>, Pick<Conquest, 'trials'> {
  readonly terrain: TerrainRows;
  readonly round: number;
  readonly improved?: readonly Coord[];
  readonly lairs?: readonly Placed<MonsterKind>[];
  readonly wilds?: readonly Placed<WildKind>[];
}

/** Lays a position out, with blue on turn and its income already collected. */
export function stage(staging: Staging): Conquest {
  const { terrain, round, trials, improved = [], lairs = [], wilds = [] } = staging;
  const draft = new Draft({
    ...rulesField(rulesOf(staging)),
    terrain,
    round,
    starter: 'blue',
    active: 'blue',
    sides: { blue: sideFrom(staging, staging.blue), red: sideFrom(staging, staging.red) },
    units: {},
    stacks: {},
    cities: {},
    improved: Object.fromEntries(improved.map((at) => [at, true])),
    lairs: Object.fromEntries(lairs.map((lair, index) => [lair[1], lairFrom(staging, lair, index)])),
    shrines: Object.fromEntries(
      SIDES.flatMap((side) => staging[side].shrines?.map((at) => [at, side]) ?? []),
    ),
    ...(trials && { trials }),
  });
  for (const side of SIDES) {
    for (const at of staging[side].cities)
      draft.setCity(at, { owner: side, name: cityName(draft.state, side, at) });
    for (const [kind, at, health] of staging[side].units) draft.raise(side, kind, at, health);
  }
  for (const [kind, at, health = 1] of wilds) {
    const full = wildRow(staging, kind).hp;
    const hp = Math.round(full * health);
    const wounds = { blue: (full - hp) / SIDES.length, red: (full - hp) / SIDES.length };
    draft.set({ wilds: { ...draft.state.wilds, [at]: { kind, hp, to: at, wounds } } });
  }
  planWilds(draft);
  return draft.state;
}

function sideFrom(ruled: Ruled, { pick, cities, units, shrines, ...rest }: StagedSide): SideState {
  const glory = Object.values(rest.renown ?? {}).reduce((sum, part) => sum + part, 0);
  return { ...newSide(rulesOf(ruled), pick, cities[0], true), glory, ...rest };
}

function lairFrom(ruled: Ruled, [kind, , health = 1]: Placed<MonsterKind>, index: number): Lair {
  const { names } = monsterProfile(kind);
  const name = names[index % names.length] ?? names[0];
  return { monster: { kind, name, hp: Math.ceil(lairHP(ruled, kind) * health) }, opens: 1 };
}
