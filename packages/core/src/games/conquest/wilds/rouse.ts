import { keysOf, sure, without } from '../../../records.ts';
import { ageOf } from '../ages/ages.ts';
import type { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { centreOf } from '../map/regions.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, WildKind } from '../state.ts';
import { hasMonster, isOccupied, unitsAt } from '../units/units.ts';
import { isVacant, quarryOf, wildRow } from './wilds.ts';

/** When an age begins, each lair but the centre's sends a raider, and in the last the Dragon wakes. */
export function rouseWilds(draft: Draft): void {
  const { ages, wilds } = rulesOf(draft.state);
  if (!wilds) return;
  if (ageOf(draft.state) === ages?.list.length) wakeDragon(draft);
  const { lairs, round } = draft.state;
  for (const from of keysOf(lairs).sort()) {
    const { monster, opens } = sure(lairs[from], 'a lair');
    const quarry = quarryOf(draft.state, monster.kind, from) ?? from;
    const vacant = Atlas.of(draft.state)
      .exits(from)
      .filter((at) => isVacant(draft.state, at));
    const at = nearest(vacant, quarry);
    if (at && opens <= round && from !== centreOf(draft.state)) loose(draft, monster.kind, at, from);
  }
}

function nearest(tiles: readonly Coord[], goal: Coord): Coord | undefined {
  return tiles.toSorted((a, b) => stepsBetween(a, goal) - stepsBetween(b, goal))[0];
}

function loose(draft: Draft, kind: WildKind, at: Coord, from: Coord): void {
  const wild = { kind, hp: wildRow(draft.state, kind).hp, to: at, wounds: { blue: 0, red: 0 } };
  draft.set({ wilds: { ...draft.state.wilds, [at]: wild } });
  draft.tell({ type: 'wildCame', wild: { kind, at }, from });
}

/** The tiles of the map that can be walked to from `at`, nearest first. */
function outwardFrom(state: Conquest, at: Coord): Coord[] {
  return [
    ...Atlas.of(state)
      .ways(at, () => false)
      .keys(),
  ].slice(1);
}

/** It devours a monster or a raider that is at the centre, and throws back any units there toward their capital. */
function wakeDragon(draft: Draft): void {
  const centre = centreOf(draft.state);
  draft.set({ lairs: without(draft.state.lairs, centre) });
  loose(draft, 'dragon', centre, centre);
  for (const unit of unitsAt(draft.state, centre)) {
    const { state } = draft;
    const free = outwardFrom(state, centre).filter(
      (at) => !hasMonster(state, at) && !isOccupied(state, at, unit.side),
    );
    const beside = free.filter((at) => stepsBetween(at, centre) === 1);
    const to = sure(nearest(beside, state.sides[unit.side].capital) ?? free[0], 'room on the map');
    draft.move(unit.id, to);
    draft.tell({ type: 'moved', unit: figureOf(unit), to });
  }
}
