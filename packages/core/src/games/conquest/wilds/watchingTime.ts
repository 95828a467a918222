import { SECOND } from '../../../time.ts';
import { ageOf } from '../ages/ages.ts';
import type { Conquest } from '../state.ts';
import { wildsOf } from './wilds.ts';

const PER_WILD = 2 * SECOND;
const PER_AGE = 5 * SECOND;

/** The milliseconds that a round's first turn gains, since the last round's end is played out on its clock. */
export function watchingTime(state: Conquest): number {
  const { round, active, starter } = state;
  if (active !== starter || round === 1) return 0;
  const dawns = ageOf(state) > ageOf({ ...state, round: round - 1 });
  return wildsOf(state).length * PER_WILD + (dawns ? PER_AGE : 0);
}
