import { rulesOf } from '../../../src/games/conquest/index.ts';
import { withRuleset } from '../../withRuleset.ts';
import { conquestFrom } from '../conquestFrom.ts';

export const SECOND = rulesOf({ rules: 2 });
/** The last round of each age. */
export const [STONE_ENDS, BRONZE_ENDS, IRON_ENDS] = [1, 2, 3].map((age) => age * SECOND.ages.rounds);

/** A drawn position of the second edition. */
export function secondFrom(drawing, settings) {
  return conquestFrom(drawing, { rules: 2, ...settings });
}

/** Until the test ends, the second edition has these changes. */
export function withChanges(patch) {
  withRuleset('conquest', patch, 2);
}

/** What a side needs to have just these perks until the test ends. */
export function holding(...perks) {
  withChanges({ arts: { medicine: { perks } } });
  return { arts: ['medicine'] };
}

/** The settings of an age whose one trial stands at these scores. */
export function onTrial(kind, { age = 1, blue = 0, red = 0 } = {}) {
  return { trials: { [age]: [{ kind, blue, red }] } };
}

/** The damage that blue's unit at `from` deals to whatever is at `at`. */
export function blowIn(drawing, settings, from = 'a1', at = 'b1') {
  const match = secondFrom(drawing, settings);
  match.act(from, at);
  return match.chronicle[0].amount;
}

/** A roll of a Warrior's dice, as a script. */
export function rollOf(...faces) {
  return Array.from(
    { length: SECOND.forays.cards.heroes.warrior.dice },
    (_, die) => faces[die] ?? faces.at(-1),
  );
}
