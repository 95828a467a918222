import type { Dice } from '../dice/Dice.ts';
import type { RefusalCode } from '../refusals.ts';
import type { Deeds } from './DungeonCharacter.ts';
import type { Hero, HeroChoice } from './Hero.ts';
import type { Monster } from './Monster.ts';
import type { Deed } from './moves.ts';
import { type Fighter, type HeroKind, heroFrom, type MonsterKind, monsterFrom } from './roster.ts';

export const MONSTER_SKILL_CHANCE = 0.3;
export const LAST_ROUND = 1000;

export type Corner = 'hero' | 'monster';
export type BattleChoice = HeroChoice | 'flee';
export type BattleResult = 'won' | 'lost' | 'fled' | 'drawn';

export const BATTLE_CHOICES: readonly BattleChoice[] = ['attack', 'skill', 'flee'];

export interface BattleSetup {
  readonly hero: Fighter<HeroKind>;
  readonly monster: Fighter<MonsterKind>;
  readonly monsterSkills: boolean;
  /** The round after which the battle is drawn. */
  readonly lastRound: number;
}

export interface Battle extends BattleSetup {
  readonly round: number;
  readonly turnsLeft: number;
  readonly turnsTaken: number;
  readonly result?: BattleResult;
}

export type BattleEvent =
  | Deed<Corner>
  | { readonly type: 'roundBegan'; readonly round: number; readonly turns: number }
  | { readonly type: 'battleEnded'; readonly result: BattleResult };

export interface BattleStep {
  readonly battle: Battle;
  readonly events: readonly BattleEvent[];
}

export function startBattle(setup: BattleSetup): BattleStep {
  return beginRound(setup, 1, []);
}

export function whyNotChoose(battle: Battle, choice: BattleChoice): RefusalCode | undefined {
  if (battle.result) return 'matchOver';
  if (choice === 'flee') return battle.round > 1 && battle.turnsTaken === 0 ? undefined : 'midRound';
  return heroFrom(battle.hero).battleChoices().includes(choice) ? undefined : 'tooWeak';
}

export function legalChoices(battle: Battle): BattleChoice[] {
  return BATTLE_CHOICES.filter((choice) => !whyNotChoose(battle, choice));
}

/** Plays one legal choice, and the monster's reply if that was the hero's last turn of the round. */
export function playChoice(before: Battle, choice: BattleChoice, dice: Dice): BattleStep {
  if (choice === 'flee') return end(before, 'fled', []);
  const hero = heroFrom(before.hero);
  const monster = monsterFrom(before.monster);

  const deeds = choice === 'skill' ? hero.useSkill(monster, dice) : hero.attack(monster, dice);
  const turnsLeft = before.turnsLeft - 1 + deeds.filter(({ type }) => type === 'extraTurn').length;
  if (turnsLeft === 0 && monster.isAlive()) deeds.push(...reply(monster, hero, before, dice));

  const events = deeds.map((deed): BattleEvent => ({ ...deed, who: deed.who === hero ? 'hero' : 'monster' }));
  const battle: Battle = {
    ...before,
    hero: { ...before.hero, hp: hero.getHitPoints() },
    monster: { ...before.monster, hp: monster.getHitPoints() },
    turnsLeft,
    turnsTaken: before.turnsTaken + 1,
  };
  if (!monster.isAlive()) return end(battle, 'won', events);
  if (!hero.isAlive()) return end(battle, 'lost', events);
  if (turnsLeft > 0) return { battle, events };
  if (battle.round >= battle.lastRound) return end(battle, 'drawn', events);
  return beginRound(battle, battle.round + 1, events);
}

function reply(monster: Monster, hero: Hero, { monsterSkills }: Battle, dice: Dice): Deeds {
  const usesSkill = monsterSkills && dice.chance(MONSTER_SKILL_CHANCE);
  return usesSkill ? monster.useSkill(hero, dice) : monster.attack(hero, dice);
}

function beginRound(setup: BattleSetup, round: number, events: readonly BattleEvent[]): BattleStep {
  const turns = heroFrom(setup.hero).turnsPerRound(monsterFrom(setup.monster));
  return {
    battle: { ...setup, round, turnsLeft: turns, turnsTaken: 0 },
    events: [...events, { type: 'roundBegan', round, turns }],
  };
}

function end(battle: Battle, result: BattleResult, events: readonly BattleEvent[]): BattleStep {
  return { battle: { ...battle, result }, events: [...events, { type: 'battleEnded', result }] };
}
