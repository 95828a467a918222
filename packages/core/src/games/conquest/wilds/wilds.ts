import { keysOf, sure } from '../../../records.ts';
import type { Ruled } from '../../Ruleset.ts';
import { leaderOf } from '../ages/trials.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import type { WildRow, WildRules } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side, Wild, WildKind } from '../state.ts';
import { hasMonster } from '../units/units.ts';

export function wildRulesOf(ruled: Ruled): WildRules {
  return sure(rulesOf(ruled).wilds, 'wilds in these rules');
}

export function wildRow(ruled: Ruled, kind: WildKind): WildRow {
  return wildRulesOf(ruled).kinds[kind];
}

/** The first round of the last age, where there are wilds. */
export function dragonWakesIn(ruled: Ruled): number | undefined {
  const { ages, wilds } = rulesOf(ruled);
  return ages && wilds && (ages.list.length - 1) * ages.rounds + 1;
}

export function wildsOf({ wilds = {} }: Conquest): (Wild & { readonly at: Coord })[] {
  return Object.entries(wilds).map(([at, wild]) => ({ ...wild, at }));
}

function leaderInGlory({ sides }: Conquest): Side | undefined {
  return leaderOf({ blue: sides.blue.glory, red: sides.red.glory });
}

/** Whether a wild could stand there. It keeps out of cities. */
export function isVacant(state: Conquest, at: Coord): boolean {
  return !state.stacks[at] && !state.cities[at] && !hasMonster(state, at);
}

/** A raider goes for the nearest city, the leader's on a tie. The Dragon, with its hoard, goes for the side behind. */
export function quarryOf(state: Conquest, kind: WildKind, from: Coord): Coord | undefined {
  const leader = leaderInGlory(state);
  const isLeaders = (at: Coord): boolean => state.cities[at]?.owner === leader;
  const farness = (at: Coord): number => 2 * stepsBetween(at, from) - Number(isLeaders(at));
  return keysOf(state.cities)
    .filter((at) => kind !== 'dragon' || (leader && !isLeaders(at)))
    .sort()
    .sort((a, b) => farness(a) - farness(b))[0];
}

/** The tiles that a wild may strike when the round ends: around its next step, or around itself if that is blocked. */
export function dangerOf(state: Conquest, { at, to }: Wild & { readonly at: Coord }): Coord[] {
  return [...new Set([at, to].flatMap((stand) => Atlas.of(state).within(stand, 1)))];
}

/** Where a wild would stand if the round ended as things are. */
export function landingOf(state: Conquest, { at, to }: Pick<Wild, 'to'> & { readonly at: Coord }): Coord {
  return isVacant(state, to) ? to : at;
}
