import type { Patch, Ruled } from '@lairlands/core';
import { type Conquest, rulesOf, SIDES, type Side } from '@lairlands/core/conquest';
import { Atlas } from '@lairlands/core/conquest/map';
import { isMilitary } from '@lairlands/core/conquest/units';
import { z } from 'zod';
import type { FileStep, GameSchemas } from '../fieldSchemas.ts';
import { eventSchemas } from './eventSchemas.ts';
import { partSchemas } from './partSchemas.ts';
import { positionSchemas } from './positionSchemas.ts';

/** Far more than any land can pay for. The work of showing threats grows with the cube of it. */
const MOST_MILITARY = 300;

/** Each unit is on the map, in the stack of its tile and in no other. */
function standsInStacks(state: Conquest): boolean {
  const units = Object.values(state.units);
  const stacked = new Set<string>();
  for (const [at, ids] of Object.entries(state.stacks)) {
    if (ids.length === 0 || !Atlas.of(state).terrainAt(at)) return false;
    for (const id of ids) {
      const unit = state.units[id];
      if (unit?.id !== id || unit.at !== at || stacked.has(id)) return false;
      stacked.add(id);
    }
  }
  return stacked.size === units.length && units.filter(isMilitary).length <= MOST_MILITARY;
}

/** A lair fight is between a hero of the map and the monster of a lair. */
function hasItsFighters({ fight, foray, units, lairs }: Conquest): boolean {
  const inLair = fight ?? foray;
  if (!inLair) return true;
  const kind = fight?.battle.monster.kind ?? foray?.fight.foes[0]?.kind;
  return units[inLair.hero]?.kind === 'hero' && lairs[inLair.lair]?.monster.kind === kind;
}

function giftsOfHero(state: Conquest, side: Side): string[][] {
  const levels = rulesOf(state).forays?.gifts[state.sides[side].hero.kind] ?? [];
  return levels.map((gifts) => gifts.map(({ technique }) => technique));
}

function holdsTogether(state: Conquest): boolean {
  return (
    hasItsFighters(state) &&
    SIDES.every((side) => {
      const { capital, gifts = [] } = state.sides[side];
      return (
        state.cities[capital] && gifts.every((gift, level) => giftsOfHero(state, side)[level]?.includes(gift))
      );
    })
  );
}

/** Any event may be told against any later position, so the map and the heroes stay what they were. */
function followsInTurn(): GameSchemas['follows'] {
  let first: { readonly terrain: unknown; readonly heroes: string } | undefined;
  return ({ events, patch }: FileStep, position) => {
    const state = position as Conquest | undefined;
    const isOwnGift = (event: FileStep['events'][number]): boolean =>
      event.type !== 'grew' ||
      (state !== undefined && giftsOfHero(state, event.side).flat().includes(event.gift));
    if (!events.every(isOwnGift)) return false;
    if (!state || (first && !patch.game)) return true;
    const { units, stacks } = (first ? patch.game : state) as Patch;
    const heroes = SIDES.map((side) => state.sides[side].hero.kind).join();
    first ??= { terrain: state.terrain, heroes };
    return (
      state.terrain === first.terrain &&
      heroes === first.heroes &&
      holdsTogether(state) &&
      (!(units || stacks) || standsInStacks(state))
    );
  };
}

export function conquestSchemas(ruled: Ruled): GameSchemas {
  const rules = rulesOf(ruled);
  const parts = partSchemas(rules);
  return {
    whole: z.object({}),
    fields: positionSchemas(rules, parts),
    events: eventSchemas(rules, parts),
    follows: followsInTurn(),
  };
}
