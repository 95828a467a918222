import { type Conquest, SIDES, type Side, type UnitState } from '@lairlands/core/conquest';
import { fullHP, recruitRow } from '@lairlands/core/conquest/units';
import type { Term } from '../model.ts';

export type ConquestFactor =
  | 'glory'
  | 'gloryIncome'
  | 'trial'
  | 'army'
  | 'turn'
  | 'initiative'
  | 'hero'
  | 'lairs'
  | 'siege'
  | 'threat'
  | 'cities'
  | 'income'
  | 'gold'
  | 'builders'
  | 'arts';

export type ConquestTerm = Term<ConquestFactor>;

export type Measure = (side: Side) => number;

/** In gold, as if it could be recruited. */
const HERO = 60;
/** The share of a unit's worth that goes only with its life, since wounds heal. */
const LIFE = 0.4;

export function leadIn(measure: Measure): number {
  return measure('blue') - measure('red');
}

export function amountsOf(...measures: Measure[]): number[] {
  return measures.flatMap((measure) => SIDES.map((side) => Math.round(measure(side))));
}

/** Blue's lead, in `unit`s. */
export function termOf(factor: ConquestFactor, unit: number, measure: Measure): ConquestTerm {
  return { factor, value: leadIn(measure) / unit, amounts: amountsOf(measure) };
}

/** Gold and all that it buys share one weight, so that the chance does not leap with each purchase. */
export function meansTerm(factor: ConquestFactor, inGold: Measure, amounts: readonly number[]): ConquestTerm {
  return { factor, weight: 'means', value: leadIn(inGold) / 100, amounts };
}

/** In gold. */
export function worthOf(state: Conquest, unit: UnitState): number {
  const price = unit.kind === 'hero' ? HERO : recruitRow(state, unit.kind).cost;
  return price * (LIFE + ((1 - LIFE) * unit.hp) / fullHP(state, unit));
}
