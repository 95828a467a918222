import { sure } from '../records.ts';
import type { FightEvent } from './events.ts';
import type { Fight, Fighter, FightingHero, Foe, Who } from './Fight.ts';
import type { FightRules, Trick } from './FightRules.ts';
import type { Mutable } from './fighters.ts';
import { type Loadout, loadoutOf } from './loadout.ts';

/** A copy of a fight that one step changes in place, with what it has to tell. */
export interface Draft {
  readonly rules: FightRules;
  readonly fight: Mutable<Fight> & { hero: Mutable<FightingHero>; foes: Mutable<Foe>[] };
  readonly loadout: Loadout;
  readonly events: FightEvent[];
}

// A search makes millions of copies, and naming the fields is several times quicker than spreading them.
function copyOfHero(hero: FightingHero): Mutable<FightingHero> {
  const { kind, name, hp, maxHP, kit, startHP, guard, lost } = hero;
  const { open, weak, stunned, burning, poisoned, barbed } = hero;
  return { kind, name, hp, maxHP, kit, startHP, guard, lost, open, weak, stunned, burning, poisoned, barbed };
}

function copyOfFoe(foe: Foe): Mutable<Foe> {
  const { kind, name, hp, maxHP, step, might, blows, seared, guard, lost } = foe;
  const { open, weak, stunned, burning, poisoned, barbed } = foe;
  return {
    kind,
    name,
    hp,
    maxHP,
    step,
    might,
    blows,
    seared,
    guard,
    lost,
    open,
    weak,
    stunned,
    burning,
    poisoned,
    barbed,
  };
}

function copyOf({
  round,
  hardship,
  hero,
  foes,
  dice,
  unrolled,
  spent,
  resting,
  next,
  result,
}: Fight): Draft['fight'] {
  return {
    round,
    hardship,
    hero: copyOfHero(hero),
    foes: foes.map(copyOfFoe),
    dice,
    unrolled,
    spent,
    resting,
    next,
    result,
  };
}

export function draftOf(rules: FightRules, fight: Fight): Draft {
  return {
    rules,
    fight: copyOf(fight),
    loadout: loadoutOf(rules, fight.hero),
    events: [],
  };
}

export function foeAt({ fight }: Draft, place: number): Mutable<Foe> {
  return sure(fight.foes[place], 'a monster');
}

export function fighterAt(draft: Draft, who: Who): Mutable<Fighter> {
  return who === 'hero' ? draft.fight.hero : foeAt(draft, who);
}

export function trickAt(draft: Draft, who: Who): Trick | undefined {
  return who === 'hero' ? undefined : draft.rules.foes[foeAt(draft, who).kind].trick;
}
