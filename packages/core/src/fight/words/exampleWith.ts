import { capitalised } from '../../grammar.ts';
import { isCountedInRounds } from '../fighters.ts';
import type { Condition } from '../kinds.ts';

/** A condition for a manual, with some amount of it: its name, as "Open 2", and what that does. */
export function exampleWith(
  describe: (condition: Condition, amount: number) => string,
  condition: Condition,
): readonly [name: string, text: string] {
  const amount = isCountedInRounds(condition) ? 2 : 10;
  const name = condition === 'stunned' ? capitalised(condition) : `${capitalised(condition)} ${amount}`;
  return [name, describe(condition, amount)];
}
