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
  const [list, place] = [RULESETS[file.opening.mode], file.opening.rules - 1];
  const ruleset = list[place];
  list[place] = changedAt(ruleset, path, sign);
  try {
    return firstDifference(file) !== undefined;
  } finally {
    list[place] = ruleset;
  }
}
