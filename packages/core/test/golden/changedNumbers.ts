import { DUEL_RULESETS } from '../../src/games/duel/rulesets.ts';
import { RULESETS } from '../../src/index.ts';
import { firstDifference } from './replayGolden.ts';

function numbersIn(value, path = []) {
  if (typeof value === 'number') return [path];
  return typeof value === 'object'
    ? Object.keys(value).flatMap((key) => numbersIn(value[key], [...path, key]))
    : [];
}

function changedAt(value, [key, ...rest], sign) {
  if (key === undefined) return value + sign * (Number.isInteger(value) ? 1 : value / 5);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: changedAt(value[key], rest, sign),
  });
}

/** No match could show these: they are a menu, lie outside any match, or repeat a number of the fixed rule classes. */
const UNPLAYED =
  /^(version|clock\.(choices|usual)|delayRounds|units\.(warrior|archer|worker|settler)\.(moves|attack|range|armor|arrows|jobs))/;

export function playedNumbers(ruleset) {
  return numbersIn(ruleset).filter((path) => !UNPLAYED.test(path.join('.')));
}

/** Whether a match would go otherwise if one number of its ruleset were a little higher (`sign` 1) or lower (-1). */
export function noticesChange(file, path, sign) {
  const { mode, rules } = file.opening;
  const ruleset = RULESETS[mode][rules - 1];
  // The first Duel reads its numbers from a list of its own.
  const lists = [RULESETS[mode], DUEL_RULESETS].filter((list) => list.includes(ruleset));
  const changed = changedAt(ruleset, path, sign);
  for (const list of lists) list[rules - 1] = changed;
  try {
    return firstDifference(file) !== undefined;
  } finally {
    for (const list of lists) list[rules - 1] = ruleset;
  }
}
