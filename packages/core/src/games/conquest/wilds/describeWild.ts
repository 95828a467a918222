import type { Ruled } from '../../Ruleset.ts';
import type { WildKind } from '../state.ts';
import { wildRulesOf } from './wilds.ts';

/** What a wild does each time that a round ends. */
export function describeWild(ruled: Ruled, kind: WildKind): string {
  return kind === 'dragon'
    ? 'As each round ends, it makes for the nearest city of the side behind, then burns every unit and improvement beside it.'
    : `As each round ends, it makes for the nearest city, then strikes the weakest unit beside it, or else robs a city beside it of ${wildRulesOf(ruled).plunder} gold.`;
}
