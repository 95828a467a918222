import { sure } from '../records.ts';
import type { Foe, Hardship } from './Fight.ts';
import type { FightRules } from './FightRules.ts';
import { UNTOUCHED } from './fighters.ts';
import type { FoeKind } from './kinds.ts';

/**
 * Its place sets where its pattern begins, so that two of a kind keep out of step. Any `lot` gives it a name, which
 * none of the `others` has.
 */
export function newFoe(
  rules: FightRules,
  { health }: Hardship,
  kind: FoeKind,
  place: number,
  lot: number,
  others: readonly Foe[] = [],
): Foe {
  const { names, hp: usual, pattern } = rules.foes[kind];
  const free = names.filter((name) => others.every((other) => other.name !== name));
  const name = sure(free[(lot + place) % free.length], 'a name');
  const hp = Math.round(usual * health);
  return {
    kind,
    name,
    hp,
    maxHP: hp,
    step: place % pattern.length,
    might: 0,
    blows: 0,
    seared: false,
    ...UNTOUCHED,
  };
}
