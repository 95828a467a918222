import { sure } from '../../../records.ts';
import type { Draft } from '../Draft.ts';
import { citiesOf, musterTile, shrinesOf } from '../economy/cities.ts';
import { incomeOf, paidTroops, total } from '../economy/income.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { enemyOf, type Side, seatOf, type UnitState } from '../state.ts';
import { isOccupied } from '../units/units.ts';

/** All that happens before a side gives its first order. */
export function beginTurn(draft: Draft, side: Side): void {
  const { round, starter, lairs } = draft.state;
  draft.set({ active: side });
  draft.tell({ type: 'turnBegan', side, round });
  for (const [at, { opens }] of Object.entries(lairs)) {
    if (side === starter && round > 1 && opens === round) draft.tell({ type: 'lairOpened', at });
  }
  for (const [at, { busy, ...city }] of Object.entries(draft.state.cities)) {
    if (busy && city.owner === side) draft.setCity(at, city);
  }
  besiege(draft, side);
  if (draft.state.outcome) return;
  capture(draft, side);
  collect(draft, side);
  returnHero(draft, side);
}

function besiege(draft: Draft, side: Side): void {
  const enemy = enemyOf(side);
  const { capital: at, siege: before } = draft.state.sides[enemy];
  const siege = isOccupied(draft.state, at, enemy) ? before + 1 : 0;
  if (siege !== before) draft.setSide(enemy, { siege });
  if (siege === 0) return;

  const { name } = sure(draft.state.cities[at], 'a capital');
  const { siegeTurns } = rulesOf(draft.state);
  if (siege < siegeTurns) {
    draft.tell({ type: 'besieged', side, at, name, turnsLeft: siegeTurns - siege });
  } else {
    takeCity(draft, side, at);
    draft.set({ outcome: { winner: seatOf(side), reason: 'capital' } });
  }
}

function capture(draft: Draft, side: Side): void {
  const { state } = draft;
  const enemy = enemyOf(side);
  for (const at of citiesOf(state, enemy)) {
    if (isOccupied(state, at, enemy) && at !== state.sides[enemy].capital) takeCity(draft, side, at);
  }
  for (const at of shrinesOf(state, enemy)) {
    if (!isOccupied(state, at, enemy)) continue;
    draft.set({ shrines: { ...draft.state.shrines, [at]: side } });
    draft.tell({ type: 'shrineTaken', side, at });
  }
}

function takeCity(draft: Draft, side: Side, at: Coord): void {
  const { name } = sure(draft.state.cities[at], 'a city');
  draft.setCity(at, { owner: side, name, busy: true });
  draft.tell({ type: 'cityTaken', side, at, name });
}

function collect(draft: Draft, side: Side): void {
  const income = incomeOf(draft.state, side);
  const spoils = { gold: total(income.gold), glory: total(income.glory) };
  const unpaid = draft.state.sides[side].gold + spoils.gold < 0;
  draft.grant(side, spoils, 'shrines');
  draft.tell({ type: 'earned', side, ...spoils });
  if (!unpaid) return;

  const serial = ({ id }: UnitState): number => Number(id.slice(1));
  const newest = paidTroops(draft.state, side).reduce((a, b) => (serial(b) > serial(a) ? b : a));
  draft.dismiss(newest);
  draft.tell({ type: 'deserted', unit: figureOf(newest) });
}

function returnHero(draft: Draft, side: Side): void {
  const { heroReturns } = draft.state.sides[side];
  if (heroReturns === undefined || draft.state.round < heroReturns) return;
  const at = musterTile(draft.state, side);
  if (!at) return;
  const hero = draft.raise(side, 'hero', at, rulesOf(draft.state).heroReturn.health);
  draft.setSide(side, { heroReturns: undefined });
  draft.tell({ type: 'heroReturned', unit: figureOf(hero) });
}
