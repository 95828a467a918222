import { HOLDINGS, type RecruitKind, rulesOf, whyNot } from '@lairlands/core/conquest';
import { fallowLand } from '@lairlands/core/conquest/advice';
import { scoresOn } from '@lairlands/core/conquest/ages';
import { perksOf } from '@lairlands/core/conquest/arts';
import { citiesOf, incomeOf, priceOf, total } from '@lairlands/core/conquest/economy';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { isMilitary, recruitRow, statsOf } from '@lairlands/core/conquest/units';
import { best } from '../best.ts';
import { bestSite, wantsCities } from './civilians.ts';
import { learn } from './learning.ts';
import { bestSoldier } from './soldiers.ts';
import type { Turn } from './Turn.ts';
import { roundsLeft, strengthOf, sum, useOfMeans } from './worth.ts';

const WORKS_UNTIL = 12;
/** With ages a match has a known end, and a new Worker needs this many rounds to pay. */
const WORKER_PAYS_IN = 10;
/** How many times over a city must repay its Settler, since gold buys more the sooner it comes. */
const SETTLER_REPAYS = 3.2;
const FIELDS_PER_WORKER = 9;
/** A stake in a trial above which it is worth buying for. */
const TELLING_STAKE = 4;

interface Wish {
  readonly kind: RecruitKind;
  readonly near: Coord;
}

/** How the enemy stands against one's cities. */
interface Pressure {
  /** One's capital if an enemy is about to reach it, or else where the nearest enemy is, or else their capital. */
  readonly front: Coord;
  readonly pressed: boolean;
  readonly outmatched: boolean;
}

/** Buys what is most needed, city by city, and saves for it when the gold is short. */
export function recruit(turn: Turn): void {
  const { pressed, outmatched } = pressureOn(turn);
  const kept =
    rulesOf(turn.state).arts && !(growthWish(turn)?.kind === 'settler' && !pressed)
      ? learn(turn, pressed || outmatched)
      : 0;
  for (let wish = nextWish(turn); wish && !turn.overlooks(); wish = nextWish(turn)) {
    const { kind, near } = wish;
    const price = priceOf(turn.state, turn.side, kind);
    if (kept > 0 && turn.gold() - price + total(incomeOf(turn.state, turn.side).gold) < kept) return;
    const able = citiesOf(turn.state, turn.side).filter(
      (at) => !whyNot(turn.state, { type: 'recruit', at, kind }),
    );
    const at = best(able, (city) => -turn.walk(city, near));
    if (!at) return;
    turn.gain += Math.max(0, recruitRow(turn.state, kind).cost - price) * useOfMeans(turn.state);
    turn.give({ type: 'recruit', at, kind });
  }
}

function pressureOn(turn: Turn): Pressure {
  const { state, side, enemy, style, foes } = turn;
  const cities = citiesOf(state, side);
  const distanceOf = ({ at }: { at: Coord }): number =>
    Math.min(...cities.map((city) => stepsBetween(city, at)));
  const nearest = best(foes, (foe) => (state.units[foe.id] ? -distanceOf(foe) : -Infinity));
  const menace = sum(foes, (foe) => strengthOf(state, foe) * (distanceOf(foe) <= 4 ? 1.3 : 0.8));
  const home = state.sides[side].capital;
  const atTheGates =
    state.trials &&
    foes.some((foe) => state.units[foe.id] && stepsBetween(foe.at, home) <= statsOf(state, foe).moves + 1);
  return {
    front: atTheGates ? home : (nearest?.at ?? state.sides[enemy].capital),
    pressed: nearest !== undefined && distanceOf(nearest) <= 2,
    outmatched:
      sum(turn.own().filter(isMilitary), (unit) => strengthOf(state, unit)) < menace * style.readiness,
  };
}

function count(turn: Turn, kind: RecruitKind): number {
  return turn.own().filter((unit) => unit.kind === kind).length;
}

function troopsOf(turn: Turn): number {
  return turn.own().filter((unit) => isMilitary(unit) && unit.kind !== 'hero').length;
}

function soldierKind(turn: Turn, pressed: boolean): RecruitKind | undefined {
  const { state, style } = turn;
  if (rulesOf(state).counters)
    return (pressed ? bestSoldier(turn, turn.gold()) : undefined) ?? bestSoldier(turn);
  const wantsArcher =
    style.archers === 1 ||
    (count(turn, 'archer') < style.archers * troopsOf(turn) &&
      !(pressed && turn.gold() < recruitRow(state, 'archer').cost));
  return wantsArcher ? 'archer' : 'warrior';
}

/** Without ages a city gives glory, and is always worth its Settler. */
function settlerPays({ state, side }: Turn): boolean {
  const { ages, gold } = rulesOf(state);
  return !ages || gold.city * roundsLeft(state) >= SETTLER_REPAYS * priceOf(state, side, 'settler');
}

function growthWish(turn: Turn, front?: Coord): Wish | undefined {
  const { state, side, style, stakes } = turn;
  const home = state.sides[side].capital;
  const site =
    state.round <= style.settlesUntil &&
    count(turn, 'settler') === 0 &&
    wantsCities(turn) > 0 &&
    settlerPays(turn) &&
    bestSite(turn, home);
  if (site) return { kind: 'settler', near: site };

  const fields = fallowLand(state, side);
  const pays = rulesOf(state).ages ? roundsLeft(state) >= WORKER_PAYS_IN : state.round <= WORKS_UNTIL;
  const forTrial = (stakes.fields ?? 0) > TELLING_STAKE / 3 && fields.length > 3 ? 1 : 0;
  const workers = Math.max(
    (pays ? Math.round(fields.length / FIELDS_PER_WORKER) : 0) + forTrial,
    style.shields * troopsOf(turn),
  );
  if (count(turn, 'worker') >= workers) return undefined;
  return { kind: 'worker', near: (style.shields > 0 ? front : undefined) ?? fields.at(-1) ?? home };
}

/** A recruit of the last round never takes an order, and can only give the enemy a kill, unless it scores or is levied. */
function isTooLate({ state, side, stakes }: Turn): boolean {
  if (!state.trials || roundsLeft(state) > 0) return false;
  const scores =
    stakes.muster ||
    HOLDINGS.some(
      (kind) => stakes[kind] && citiesOf(state, side).some((at) => scoresOn(state, kind, side, at)),
    );
  return !scores && perksOf(state, side, 'levy').length === 0;
}

function nextWish(turn: Turn): Wish | undefined {
  const { state, side, stakes } = turn;
  if (turn.gold() === 0 || isTooLate(turn)) return undefined;
  const { front, pressed, outmatched } = pressureOn(turn);
  const kind = soldierKind(turn, pressed);
  const { soldiers = Infinity, upkeep = 0 } = rulesOf(state).overreach ?? {};
  const extra = troopsOf(turn) >= soldiers ? upkeep : 0;
  const soldier =
    kind && total(incomeOf(state, side).gold) >= recruitRow(state, kind).upkeep + extra
      ? { kind, near: front }
      : undefined;
  const urgent = outmatched || pressed || (stakes.muster ?? 0) > 3 * TELLING_STAKE;
  return (urgent ? soldier : undefined) ?? growthWish(turn, front) ?? soldier;
}
