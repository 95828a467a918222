import { keysOf } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import {
  duelActionOf,
  foreseeTake,
  heroAt,
  type PoolDuel,
  type PoolDuellist,
  type PoolDuelRules,
  type Take,
} from '@lairlands/core/duel/pool';
import { type ActionId, type Technique, UNTOUCHED } from '@lairlands/core/fight';
import { exchange, hpLostIn, PUPIL, RIVAL } from './sparring.ts';

// Every number in a position is worked out from the ruleset, so the lesson holds under any.

export const PUPIL_HERO = 'sorceress';
export const PUPIL_NAME = 'Wren';
export const RIVAL_HERO = 'warrior';
export const RIVAL_NAME = 'Bram';
/** The die that Crushing blow needs. */
export const CRUSHING = 6;
/** The best of the others. */
export const TEMPTING = 5;

/** What the pupil has left after the blow that they must live through. */
const SLIVER = 5;

type Changes = Partial<Pick<PoolDuellist, 'hp' | 'techniques'>>;

export function positionOf(
  rules: PoolDuelRules,
  dice: readonly number[],
  pupil: Changes = {},
  rival: Changes = {},
): PoolDuel {
  const hero = (kind: HeroKind, name: string, changes: Changes): PoolDuellist => {
    const { hp } = rules.heroes[kind];
    return { ...UNTOUCHED, kind, name, hp, maxHP: hp, techniques: [], spent: [], bouts: 0, ...changes };
  };
  return {
    rules: rules.version,
    heroes: { [PUPIL]: hero(PUPIL_HERO, PUPIL_NAME, pupil), [RIVAL]: hero(RIVAL_HERO, RIVAL_NAME, rival) },
    bout: 1,
    offer: [],
    pool: 1,
    dice: dice.toSorted((a, b) => a - b),
    banked: [],
    opener: PUPIL,
    turn: 1,
    active: PUPIL,
  };
}

export function attackWith(die: number): Take {
  return { die, action: 'attack' };
}

/** A last stand, in which the highest die loses the bout, and the one that the rival's `threat` needs wins it. */
export interface Puzzle {
  readonly start: PoolDuel;
  readonly threat: ActionId;
  readonly die: number;
}

function puzzleOf(rules: PoolDuelRules, threat: Technique | 'skill', die: number): Puzzle {
  const dice = [die, TEMPTING, TEMPTING];
  const techniques = threat === 'skill' ? [] : [threat];
  const first = exchange(rules, positionOf(rules, dice, {}, { techniques }), attackWith(die));
  const second = exchange(rules, first.after, attackWith(TEMPTING));
  const dealt = hpLostIn(first, RIVAL) + hpLostIn(second, RIVAL);
  return {
    start: positionOf(rules, dice, { hp: hpLostIn(first) + SLIVER }, { techniques, hp: dealt }),
    threat,
    die,
  };
}

function holds(rules: PoolDuelRules, { start, die }: Puzzle): boolean {
  const hpAfter = (face: number): number => heroAt(exchange(rules, start, attackWith(face)).after, PUPIL).hp;
  return hpAfter(die) > 0 && hpAfter(TEMPTING) === 0;
}

/** Its threat is the deck's heaviest blow from a lowly die that the pupil can attack with, or else Crushing blow. */
export function lastStand(rules: PoolDuelRules): Puzzle {
  const lowly = rules.heroes[PUPIL_HERO].attack.faces.filter((face) => face < TEMPTING);
  const blows = keysOf(rules.techniques).flatMap((threat) =>
    duelActionOf(rules, RIVAL_HERO, threat)
      .faces.filter((die, _, faces) => lowly.includes(die) && !faces.includes(TEMPTING))
      .map((die) => {
        const fresh = { ...positionOf(rules, [die], {}, { techniques: [threat] }), active: RIVAL };
        const { duel } = foreseeTake(rules, fresh, { die, action: threat });
        return { threat, die, damage: heroAt(duel, PUPIL).lost };
      }),
  );
  return (
    blows
      .sort((a, b) => b.damage - a.damage)
      .map(({ threat, die }) => puzzleOf(rules, threat, die))
      .find((puzzle) => holds(rules, puzzle)) ?? puzzleOf(rules, 'skill', CRUSHING)
  );
}
