/** Dice that give the listed results in order: booleans for chances, numbers for ranges. */
export function scriptedDice(...script) {
  const asked = [];
  const next = (question, fits) => {
    asked.push(question);
    const result = script.shift();
    if (!fits(result)) throw new Error(`The script has ${result} where the rules roll ${question}.`);
    return result;
  };
  return {
    asked,
    unused: script,
    chance: (p) => next(`${Math.round(p * 100)}%`, (result) => typeof result === 'boolean'),
    between: (min, max) =>
      next(`${min}–${max}`, (result) => Number.isInteger(result) && result >= min && result <= max),
  };
}

export const [HIT, MISS, BLOCK, NO_BLOCK, HEAL, NO_HEAL, SKILL, NO_SKILL] = [
  true,
  false,
  true,
  false,
  true,
  false,
  true,
  false,
];
