import type { HeroKind } from '../battle/roster.ts';
import type { ActionId, Condition, FoeKind, Relic, Technique } from './kinds.ts';

/** The hero, or a monster by its place in the fight. */
export type Who = 'hero' | number;

export interface Kit {
  readonly techniques: readonly Technique[];
  readonly sharpened: readonly ActionId[];
  readonly relics: readonly Relic[];
}

/** A hero between fights. */
export interface Adventurer {
  readonly kind: HeroKind;
  readonly name: string;
  readonly hp: number;
  readonly maxHP: number;
  readonly kit: Kit;
}

/** Open, Weak and Stunned are counted in rounds, and the other conditions in HP. */
export interface Fighter extends Readonly<Record<Condition, number>> {
  readonly name: string;
  readonly hp: number;
  readonly maxHP: number;
  readonly guard: number;
  /** The HP lost in this round. */
  readonly lost: number;
}

export interface FightingHero extends Fighter, Adventurer {
  /** Its HP when the fight began, which healing does not pass. */
  readonly startHP: number;
}

export interface Foe extends Fighter {
  readonly kind: FoeKind;
  /** Its place in its pattern. */
  readonly step: number;
  /** Added to each of its blows. */
  readonly might: number;
  /** How many blows have come at it in this round. */
  readonly blows: number;
  /** It cannot mend in this round. */
  readonly seared: boolean;
}

/** A die, by its face, given to an action. */
export interface Spend {
  readonly die: number;
  readonly action: ActionId;
  /** The monster's place. An action that is not aimed has none. */
  readonly target?: number;
}

/** How hard a fight is. `health` and `force` multiply the monsters' HP and blows. */
export interface Hardship {
  readonly health: number;
  readonly force: number;
  readonly rageFrom: number;
  /** The first round has a die fewer. */
  readonly ambush: boolean;
}

/** What is already known of the next roll. */
export interface NextRoll {
  readonly fewer: number;
  /** Dice that join it with their faces set. */
  readonly banked: readonly number[];
  /** Its highest die becomes a 1. */
  readonly hexed: boolean;
}

export interface Fight {
  readonly round: number;
  readonly hardship: Hardship;
  readonly hero: FightingHero;
  /** A fallen monster keeps its place, with no HP. */
  readonly foes: readonly Foe[];
  /** The faces that are left to spend. */
  readonly dice: readonly number[];
  /** Dice that are earned and not yet rolled. Only a forecast has any. */
  readonly unrolled: number;
  readonly spent: readonly Spend[];
  /** The round in which each resting action is ready again. One that is used once a fight is here from then on. */
  readonly resting: Readonly<Partial<Record<ActionId, number>>>;
  readonly next: NextRoll;
  readonly result: 'won' | 'lost' | 'undecided';
}

export function isAlive({ hp }: Fighter): boolean {
  return hp > 0;
}

/** The places of the monsters that still stand. */
export function standing({ foes }: Fight): number[] {
  const places: number[] = [];
  for (let place = 0; place < foes.length; place++) if (foes[place]?.hp) places.push(place);
  return places;
}
