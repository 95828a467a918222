import { sure, without } from '../../../records.ts';
import type { Draft } from '../Draft.ts';
import { figureOf, type WildFigure } from '../events.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import type { Conquest, UnitState, WildKind } from '../state.ts';
import { harm, mourn } from '../units/combat.ts';
import { coverOf, productOf } from '../units/modifiers.ts';
import { unitsAt } from '../units/units.ts';
import { landingOf, quarryOf, wildRow, wildRulesOf, wildsOf } from './wilds.ts';

/** Each wild takes the step that it showed, and strikes. */
export function stirWilds(draft: Draft): void {
  for (const { at: from, ...wild } of wildsOf(draft.state).sort((a, b) => (a.at < b.at ? -1 : 1))) {
    const { kind, to } = wild;
    const at = landingOf(draft.state, { at: from, to });
    if (at !== from) {
      draft.set({ wilds: { ...without(draft.state.wilds ?? {}, from), [at]: wild } });
      draft.tell({ type: 'wildMoved', wild: { kind, at: from }, to });
    }
    (kind === 'dragon' ? burn : raid)(draft, { kind, at });
  }
}

function unitsAround(state: Conquest, at: Coord): UnitState[] {
  return Atlas.of(state)
    .within(at, 1)
    .flatMap((tile) => unitsAt(state, tile));
}

function maul(draft: Draft, wild: WildFigure, unit: UnitState): void {
  const hp = harm(
    draft,
    unit,
    wildRow(draft.state, wild.kind).attack * productOf(coverOf(draft.state, unit)),
  );
  draft.tell({ type: 'mauled', wild, unit: figureOf(unit), amount: unit.hp - hp, hp: Math.max(0, hp) });
  if (hp <= 0) mourn(draft, unit);
}

function burn(draft: Draft, wild: WildFigure): void {
  const { state } = draft;
  draft.tell({ type: 'breathed', wild });
  for (const unit of unitsAround(state, wild.at)) maul(draft, wild, unit);
  const scorched = Atlas.of(state)
    .within(wild.at, 1)
    .filter((at) => state.improved[at]);
  draft.set({ improved: scorched.reduce<Conquest['improved']>(without, state.improved) });
}

function raid(draft: Draft, wild: WildFigure): void {
  const { state } = draft;
  const [weakest] = unitsAround(state, wild.at).sort((a, b) => a.hp - b.hp);
  const [city] = Atlas.of(state)
    .within(wild.at, 1)
    .flatMap((at) => state.cities[at] ?? []);
  if (weakest) maul(draft, wild, weakest);
  else if (city) {
    const gold = Math.min(wildRulesOf(state).plunder, state.sides[city.owner].gold);
    draft.grant(city.owner, { gold: -gold, glory: 0 });
    draft.tell({ type: 'plundered', wild, side: city.owner, city: city.name, gold });
  }
}

/** Along a shortest way over land, until it is beside its quarry. It takes no heed of units, so its course tells nothing of them. */
function nextStep(state: Conquest, kind: WildKind, from: Coord): Coord {
  const { moves } = wildRow(state, kind);
  const quarry = quarryOf(state, kind, from);
  if (!quarry) return from;
  const ways = Atlas.of(state).ways(
    quarry,
    (at) => at !== from && (state.lairs[at] ?? state.cities[at]) !== undefined,
  );
  let at = from;
  for (let left = moves; left > 0 && ways.has(at) && stepsBetween(at, quarry) > 1; left--)
    at = sure(ways.get(at), 'a way');
  return at;
}

/** Shows where each wild will go when the coming round ends. */
export function planWilds(draft: Draft): void {
  const { state } = draft;
  if (!state.wilds) return;
  const planned = wildsOf(state).map(({ at, ...wild }) => [
    at,
    { ...wild, to: nextStep(state, wild.kind, at) },
  ]);
  draft.set({ wilds: Object.fromEntries(planned) });
}
