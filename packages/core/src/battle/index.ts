export {
  BATTLE_CHOICES,
  type Battle,
  type BattleChoice,
  type BattleEvent,
  type BattleResult,
  type Corner,
  LAST_ROUND,
  legalChoices,
  MONSTER_SKILL_CHANCE,
  playChoice,
  startBattle,
  whyNotChoose,
} from './battle.ts';
export { DungeonCharacter, type Profile } from './DungeonCharacter.ts';
export { HERO_CHOICES, Hero, type HeroChoice, type HeroProfile, turnsPerRound } from './Hero.ts';
export { Paladin } from './heroes/Paladin.ts';
export { Sorceress } from './heroes/Sorceress.ts';
export { Thief } from './heroes/Thief.ts';
export { Warrior } from './heroes/Warrior.ts';
export { Monster, type MonsterProfile } from './Monster.ts';
export { Gremlin } from './monsters/Gremlin.ts';
export { Ogre } from './monsters/Ogre.ts';
export { Skeleton } from './monsters/Skeleton.ts';
export { type Deed, mends, plainBlow, type Range, type Skill } from './moves.ts';
export { narrateBattle, narrateDeed } from './narrateBattle.ts';
export { battleOdds, oddsWithin, type Position, positionOf, winChance } from './odds/battleOdds.ts';
export type { Odds } from './odds/Odds.ts';
export {
  type Fighter,
  HERO_KINDS,
  type HeroKind,
  heroProfile,
  MONSTER_KINDS,
  type MonsterKind,
  monsterProfile,
} from './roster.ts';
