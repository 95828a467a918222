import { rulesOf, type UnitState } from '@lairlands/core/conquest';
import { fallowLand } from '@lairlands/core/conquest/advice';
import { citiesOf, tileYield, whyNotFound } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { isMilitary, TRAITS, unitsAt } from '@lairlands/core/conquest/units';
import { best } from '../best.ts';
import type { Turn } from './Turn.ts';
import { lossOf, sum } from './worth.ts';

const SETTLER_RANGE = 6;

export function commandCivilians(turn: Turn): void {
  const ready = turn.own().filter((unit) => !isMilitary(unit) && unit.orders !== 'done' && !turn.overlooks());
  for (const unit of ready) {
    if (TRAITS[unit.kind].action === 'found') settle(turn, unit);
    else work(turn, unit);
  }
}

function riskAt(turn: Turn, unit: UnitState, at: Coord): number {
  return lossOf(turn.state, unit, turn.danger(unit, at)) * Math.min(1, turn.style.caution * 1.5);
}

function approach(turn: Turn, unit: UnitState, goal: Coord): Coord {
  const to = best(turn.stands(unit), (at) => -2 * turn.walk(at, goal) - riskAt(turn, unit, at)) ?? unit.at;
  turn.moveTo(unit, to);
  return to;
}

export function wantsCities({ state, side, style }: Turn): number {
  return style.cities - (citiesOf(state, side).length - 1);
}

/** The best place for a new city within a few turns' walk. */
export function bestSite(turn: Turn, from: Coord): Coord | undefined {
  const { state, side, enemy } = turn;
  const atlas = Atlas.of(state);
  const taken = new Set(
    Object.keys(state.cities).flatMap((city) => atlas.within(city, rulesOf(state).citySpacing - 1)),
  );
  const sites = atlas
    .within(from, SETTLER_RANGE)
    .filter((at) => !taken.has(at) && !whyNotFound(state, at, side));
  return best(sites, (at) => {
    const land = sum(atlas.within(at, 1), (tile) => tileYield(state, tile));
    const exposure = Math.max(0, 8 - stepsBetween(at, state.sides[enemy].capital));
    const menace = sum(turn.foes, (foe) => Math.max(0, 4 - stepsBetween(foe.at, at)));
    return land * 0.4 - Math.ceil(turn.walk(at, from) / 2) * 4 - exposure - menace * 2 * turn.style.caution;
  });
}

function settle(turn: Turn, settler: UnitState): void {
  const site = wantsCities(turn) > 0 ? bestSite(turn, settler.at) : undefined;
  const at = approach(turn, settler, site ?? turn.state.sides[turn.side].capital);
  if (site && !whyNotFound(turn.state, at, turn.side)) turn.give({ type: 'act', unit: settler.id, at });
}

function work(turn: Turn, worker: UnitState): void {
  const ward = turn.style.shields > 0 ? wardOf(turn, worker) : undefined;
  if (ward) {
    turn.moveTo(worker, best(turn.stands(worker), (at) => -turn.walk(at, ward.at)) ?? worker.at);
    return;
  }
  const stands = turn.stands(worker);
  const field = best(fallowLand(turn.state, turn.side), (at) => {
    const delay = stands.includes(at) ? 0 : Math.max(1, turn.walk(at, worker.at) / 2);
    return tileYield(turn.state, at) * 2 - delay * 3 - riskAt(turn, worker, at) + turn.whim();
  });
  const at = approach(turn, worker, field ?? turn.state.sides[turn.side].capital);
  if (at === field) turn.give({ type: 'act', unit: worker.id, at });
}

/** The nearest soldier in danger that has no other Worker on its tile to take the blow. */
function wardOf(turn: Turn, worker: UnitState): UnitState | undefined {
  const wards = turn
    .own()
    .filter(
      (unit) =>
        isMilitary(unit) &&
        turn.danger(unit, unit.at) > 0 &&
        !unitsAt(turn.state, unit.at).some(({ id, kind }) => kind === 'worker' && id !== worker.id),
    );
  return best(wards, ({ at }) => -turn.walk(at, worker.at));
}
