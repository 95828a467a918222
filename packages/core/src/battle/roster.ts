import { type Dice, oneOf } from '../dice/Dice.ts';
import { keysOf } from '../records.ts';
import type { Hero, HeroProfile } from './Hero.ts';
import { Paladin } from './heroes/Paladin.ts';
import { Sorceress } from './heroes/Sorceress.ts';
import { Thief } from './heroes/Thief.ts';
import { Warrior } from './heroes/Warrior.ts';
import type { Monster, MonsterProfile } from './Monster.ts';
import { Gremlin } from './monsters/Gremlin.ts';
import { Ogre } from './monsters/Ogre.ts';
import { Skeleton } from './monsters/Skeleton.ts';

const HEROES = {
  warrior: Warrior,
  sorceress: Sorceress,
  thief: Thief,
  paladin: Paladin,
};

const MONSTERS = {
  ogre: Ogre,
  gremlin: Gremlin,
  skeleton: Skeleton,
};

export type HeroKind = keyof typeof HEROES;
export type MonsterKind = keyof typeof MONSTERS;

export const HERO_KINDS: readonly HeroKind[] = keysOf(HEROES);
export const MONSTER_KINDS: readonly MonsterKind[] = keysOf(MONSTERS);

/** A character as it is saved. */
export interface Fighter<Kind> {
  readonly kind: Kind;
  readonly name: string;
  readonly hp: number;
}

export function heroFrom({ kind, name, hp }: Fighter<HeroKind>): Hero {
  return new HEROES[kind](name, hp);
}

export function monsterFrom({ kind, name, hp }: Fighter<MonsterKind>): Monster {
  return new MONSTERS[kind](name, hp);
}

export function heroProfile(kind: HeroKind): HeroProfile {
  return new HEROES[kind]('').getProfile();
}

export function monsterProfile(kind: MonsterKind): MonsterProfile {
  return new MONSTERS[kind]('').getProfile();
}

/** A monster at full health, under a name that is not `taken`. */
export function rollMonster(
  kind: MonsterKind,
  dice: Dice,
  taken: readonly string[] = [],
): Fighter<MonsterKind> {
  const { names, hitPoints } = monsterProfile(kind);
  const free = names.filter((name) => !taken.includes(name));
  return { kind, name: oneOf(dice, free), hp: hitPoints };
}
