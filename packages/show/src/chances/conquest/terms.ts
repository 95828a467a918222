import { SIDES, type Side } from '@lairlands/core/conquest';
import type { Term } from '../model.ts';

export type ConquestFactor =
  | 'glory'
  | 'gloryIncome'
  | 'trial'
  | 'army'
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

export function leadIn(measure: Measure): number {
  return measure('blue') - measure('red');
}

export function amountsOf(...measures: Measure[]): number[] {
  return measures.flatMap((measure) => SIDES.map((side) => Math.round(measure(side))));
}

/** Blue's lead, in `unit`s. Its sentence gets each side's measure, and then those of `more`. */
export function termOf(
  factor: ConquestFactor,
  unit: number,
  measure: Measure,
  ...more: Measure[]
): ConquestTerm {
  return { factor, value: leadIn(measure) / unit, amounts: amountsOf(measure, ...more) };
}
