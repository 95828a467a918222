import { type RecruitKind, whyNot } from '@lairlands/core/conquest';
import { fallowLand } from '@lairlands/core/conquest/advice';
import { citiesOf, incomeOf, total } from '@lairlands/core/conquest/economy';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { isMilitary, recruitRow } from '@lairlands/core/conquest/units';
import { bestSite, wantsCities } from './civilians.ts';
import type { Turn } from './Turn.ts';
import { best, strengthOf, sum } from './worth.ts';

const WORKS_UNTIL = 12;
const FIELDS_PER_WORKER = 9;

/** Buys what is most needed, city by city, and saves for it when the gold is short. */
export function recruit(turn: Turn): void {
  for (let wish = nextWish(turn); wish && !turn.overlooks(); wish = nextWish(turn)) {
    const { kind, near } = wish;
    const able = citiesOf(turn.state, turn.side).filter(
      (at) => !whyNot(turn.state, { type: 'recruit', at, kind }),
    );
    const at = best(able, (city) => -turn.walk(city, near));
    if (!at) return;
    turn.give({ type: 'recruit', at, kind });
  }
}

function nextWish(turn: Turn): { kind: RecruitKind; near: Coord } | undefined {
  const { state, side, enemy, style, foes } = turn;
  if (state.sides[side].gold === 0) return undefined;
  const own = turn.own();
  const count = (kind: RecruitKind): number => own.filter((unit) => unit.kind === kind).length;
  const cities = citiesOf(state, side);
  const home = state.sides[side].capital;
  const distanceOf = ({ at }: { at: Coord }): number =>
    Math.min(...cities.map((city) => stepsBetween(city, at)));
  const raider = best(foes, (foe) => (state.units[foe.id] ? -distanceOf(foe) : -Infinity));

  const troops = own.filter((unit) => isMilitary(unit) && unit.kind !== 'hero').length;
  const pressed = raider !== undefined && distanceOf(raider) <= 2;
  const wantsArcher =
    style.archers === 1 ||
    (count('archer') < style.archers * troops &&
      !(pressed && state.sides[side].gold < recruitRow(state, 'archer').cost));
  const soldier = {
    kind: wantsArcher ? 'archer' : 'warrior',
    near: raider?.at ?? state.sides[enemy].capital,
  } as const;
  const affordsUpkeep = total(incomeOf(state, side).gold) >= recruitRow(state, soldier.kind).upkeep;

  const menace = sum(foes, (foe) => strengthOf(state, foe) * (distanceOf(foe) <= 4 ? 1.3 : 0.8));
  const outmatched =
    sum(own.filter(isMilitary), (unit) => strengthOf(state, unit)) < menace * style.readiness;
  if ((outmatched || pressed) && affordsUpkeep) return soldier;

  const settlers = count('settler');
  const site =
    state.round <= style.settlesUntil && settlers === 0 && wantsCities(turn) > 0 && bestSite(turn, home);
  if (site) return { kind: 'settler', near: site };

  const fields = fallowLand(state, side);
  const workers = Math.max(
    state.round <= WORKS_UNTIL ? Math.round(fields.length / FIELDS_PER_WORKER) : 0,
    style.shields * troops,
  );
  if (count('worker') < workers)
    return { kind: 'worker', near: style.shields > 0 ? soldier.near : (fields.at(-1) ?? home) };
  return affordsUpkeep ? soldier : undefined;
}
