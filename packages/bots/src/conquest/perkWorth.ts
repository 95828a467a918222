import type { Perk, UnitState } from '@lairlands/core/conquest';
import { fallowLand } from '@lairlands/core/conquest/advice';
import { isFor } from '@lairlands/core/conquest/arts';
import { citiesOf, incomeOf, total } from '@lairlands/core/conquest/economy';
import { Atlas } from '@lairlands/core/conquest/map';
import { isMilitary, recruitRow, recruitsFor, TRAITS } from '@lairlands/core/conquest/units';
import type { Turn } from './Turn.ts';
import { roundsLeft, sum } from './worth.ts';

const HERO = 70;
/** The share of the time that a condition holds. */
const OFTEN = { flanking: 0.65, wilds: 0.35, led: 0.35, city: 0.18, forest: 0.15, ownHalf: 0.5 };

/** The gold that will yet go on soldiers in time for them to fight. */
export function goldForSoldiers({ state, side }: Turn): number {
  return (
    (state.sides[side].gold + total(incomeOf(state, side).gold) * Math.max(0, roundsLeft(state) - 2)) * 0.55
  );
}

/** The worth of the troops that a perk is for, with those still to be recruited. */
function troopsFor(turn: Turn, perk: Perk): number {
  const { state, side, style } = turn;
  const priceOf = ({ kind }: UnitState): number => (kind === 'hero' ? HERO : recruitRow(state, kind).cost);
  const present = sum(turn.own(), (unit) => (isMilitary(unit) && isFor(perk, unit) ? priceOf(unit) : 0));
  const kinds = style.only ?? recruitsFor(state, side).filter((kind) => TRAITS[kind].military);
  const share = kinds.filter((kind) => isFor(perk, { side, kind })).length / kinds.length;
  return present + share * goldForSoldiers(turn);
}

/** In gold, over the rest of the match. */
export function worthOfPerk(turn: Turn, perk: Perk): number {
  const { state, side } = turn;
  const troops = troopsFor(turn, perk);
  switch (perk.type) {
    case 'force':
      return troops * (perk.factor - 1) * 0.7 * (perk.when ? OFTEN[perk.when] : 1);
    case 'cover':
      return troops * (1 / perk.factor - 1) * 0.7 * (perk.on ? OFTEN[perk.on] : 1);
    case 'stride':
      return troops * 0.2 * (perk.on ? OFTEN[perk.on] : 1);
    case 'rest':
      return troops * perk.amount * 0.003;
    case 'trails':
      return troops * 0.02;
    case 'readiness':
      return HERO * 0.13 * perk.rounds;
    case 'thrift':
      return goldForSoldiers(turn) * perk.share * 1.5;
    case 'levy':
      return 0;
    case 'yield': {
      const cities = citiesOf(state, side);
      const atlas = Atlas.of(state);
      const fits = (at: string): boolean => atlas.terrainAt(at) === perk.source;
      const worked = cities
        .flatMap((city) => atlas.within(city, 1))
        .filter((at) => state.improved[at] && fits(at));
      const sources =
        perk.source === 'city'
          ? cities.length
          : worked.length + Math.min(3, fallowLand(state, side).filter(fits).length / 4);
      return sources * perk.gold * Math.max(0, roundsLeft(state) - 2) * 0.6;
    }
  }
}
