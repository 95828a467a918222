/** The only source of chance in the rules. */
export interface Dice {
  /** True with the given probability. */
  chance(probability: number): boolean;
  /** A whole number, uniform, both ends included. */
  between(min: number, max: number): number;
}

export function oneOf<T>(dice: Dice, choices: readonly T[]): T {
  const choice = choices[dice.between(0, choices.length - 1)];
  if (choice === undefined) throw new RangeError('There is nothing to choose from.');
  return choice;
}

function refuseToRoll(): never {
  throw new Error('This order was expected to need no dice.');
}

/** For forecasts, which may only try orders that leave nothing to chance. */
export const NO_DICE: Dice = { chance: refuseToRoll, between: refuseToRoll };

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.between(0, left.length - 1), 1));
}
