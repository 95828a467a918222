import { type HeldPerk, isFor, perksOf } from '../arts/perks.ts';
import type { Figure } from '../events.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, UnitState } from '../state.ts';
import { TRAITS } from './traits.ts';
import { isMilitary, statsOf } from './units.ts';

/** Something that multiplies a blow. */
export interface Modifier {
  readonly cause: string;
  readonly factor: number;
}

/** A unit, and the tile that it strikes from, which need not be where it stands. */
export type Striker = Pick<UnitState, 'id' | 'side' | 'kind' | 'at'>;
/** A unit, or the tile of a wild. */
export type Target = Figure | { readonly at: Coord; readonly side?: undefined };

export function productOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((product, { factor }) => product * factor, 1);
}

function hasFriend(
  state: Conquest,
  { id, side }: Striker,
  near: Coord,
  fits: (friend: UnitState) => boolean,
): boolean {
  for (const each in state.units) {
    const unit = state.units[each];
    if (unit?.side === side && each !== id && fits(unit) && stepsBetween(unit.at, near) <= 1) return true;
  }
  return false;
}

function holds(state: Conquest, { when }: HeldPerk<'force'>, unit: Striker, target: Target): boolean {
  if (when === 'wilds') return !target.side;
  if (when === 'flanking') return hasFriend(state, unit, target.at, isMilitary);
  return when !== 'led' || hasFriend(state, unit, unit.at, ({ kind }) => kind === 'hero');
}

/** What the target's side has learned that softens a blow. A siege engine is not stopped by a city's. */
export function coverOf(state: Conquest, target: Figure, bySiege = false): Modifier[] {
  const shelters = (on: HeldPerk<'cover'>['on']): boolean =>
    on === 'city'
      ? !bySiege && state.cities[target.at]?.owner === target.side
      : !on || Atlas.of(state).terrainAt(target.at) === on;
  const cover: Modifier[] = [];
  for (const perk of perksOf(state, target.side, 'cover'))
    if (isFor(perk, target) && shelters(perk.on))
      cover.push({ cause: `for ${perk.title}`, factor: perk.factor });
  return cover;
}

/** The counters and perks that bear on one blow. The rule classes add footing, armor and a city's cover. */
export function forcesOf(state: Conquest, unit: Striker, target: Target): Modifier[] {
  const { phalanx, siege } = statsOf(state, unit);
  const forces = target.side ? coverOf(state, target, siege !== undefined) : [];
  const counter = target.side && rulesOf(state).counters?.[TRAITS[unit.kind].arm]?.[TRAITS[target.kind].arm];
  if (counter) forces.push({ cause: `against ${TRAITS[target.kind].title}`, factor: counter });
  if (phalanx && hasFriend(state, unit, unit.at, ({ kind }) => kind === unit.kind))
    forces.push({ cause: 'in a phalanx', factor: phalanx });
  for (const perk of perksOf(state, unit.side, 'force'))
    if (isFor(perk, unit) && holds(state, perk, unit, target))
      forces.push({ cause: `with ${perk.title}`, factor: perk.factor });
  return forces;
}

/** No less than the force of any blow that this unit could strike at a unit. */
export function mostForceOf(state: Conquest, unit: Striker): number {
  const counters = Object.values(rulesOf(state).counters?.[TRAITS[unit.kind].arm] ?? {});
  const perks = perksOf(state, unit.side, 'force').filter(
    (perk) => isFor(perk, unit) && perk.when !== 'wilds',
  );
  return perks.reduce(
    (most, { factor }) => most * factor,
    Math.max(1, ...counters) * (statsOf(state, unit).phalanx ?? 1),
  );
}
