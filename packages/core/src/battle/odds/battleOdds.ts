import { type Battle, MONSTER_SKILL_CHANCE } from '../battle.ts';
import { type HeroProfile, turnsPerRound } from '../Hero.ts';
import type { MonsterProfile } from '../Monster.ts';
import { attackOf, type Move } from '../moves.ts';
import {
  HERO_KINDS,
  type HeroKind,
  heroProfile,
  MONSTER_KINDS,
  type MonsterKind,
  monsterProfile,
} from '../roster.ts';
import { HpGrid } from './HpGrid.ts';
import { type Odds, oddsAt, remembered } from './Odds.ts';
import { SAFEST, SOONEST, Solution, type Stage } from './Solution.ts';

const MOST_TURNS = 20;

/** What is left out is as at the start of a Hunt. With no turns left, the monster is about to attack. */
export interface Position {
  readonly hero: HeroKind;
  readonly monster: MonsterKind;
  readonly monsterSkills?: boolean;
  readonly heroHP?: number;
  readonly monsterHP?: number;
  readonly turnsLeft?: number;
}

export interface Pairing {
  readonly hero: HeroProfile;
  readonly monster: MonsterProfile;
  readonly monsterSkills: boolean;
}

export interface Solved {
  readonly hpGrid: HpGrid;
  readonly solution: Solution;
  stageOf(turnsLeft: number): number;
}

/** The monster has no choice, so its attack and its skill are one move with the outcomes of both. */
function replyOf({ monster, monsterSkills }: Pairing): Move {
  const share = (move: Move, chance: number): Move['outcomes'] =>
    move.outcomes.map((outcome) => ({ ...outcome, percent: outcome.percent * chance }));
  const attack = attackOf(monster);
  return monsterSkills
    ? {
        outcomes: [...share(attack, 1 - MONSTER_SKILL_CHANCE), ...share(monster.skill, MONSTER_SKILL_CHANCE)],
      }
    : attack;
}

/** Solves a battle of so many `rounds`, or of as many as it takes, for up to `turnsLeft` turns in the present one. */
export function solveBattle(pairing: Pairing, turnsLeft: number, rounds?: number): Solved {
  const { hero, monster } = pairing;
  const turns = turnsPerRound(hero, monster);
  const snowballs = hero.skill.outcomes.some(
    ({ effects }) => effects.filter(({ type }) => type === 'extraTurn').length > 1,
  );
  const most = snowballs ? MOST_TURNS : Math.max(turns, turnsLeft);
  // A round is the monster's reply and then a stage for each turn left. The last round comes first.
  const roundAt = (first: number, following: number): Stage[] => [
    { mover: 1, moves: [replyOf(pairing)], next: () => following },
    ...Array.from(
      { length: most },
      (_, spent): Stage => ({
        mover: 0,
        moves: [attackOf(hero), hero.skill],
        next: (_move, extraTurns) => first + Math.min(most, spent + extraTurns),
      }),
    ),
  ];
  const stages: Stage[] = rounds === undefined ? roundAt(0, turns) : [{ mover: 0, moves: [], next: () => 0 }];
  let first = 0;
  for (let round = 0; round < (rounds ?? 0); round++) {
    const following = round === 0 ? 0 : first + turns;
    first = stages.length;
    stages.push(...roundAt(first, following));
  }
  const hpGrid = new HpGrid({ ...hero, maxHP: hero.hitPoints }, { ...monster, maxHP: monster.hitPoints });
  return {
    hpGrid,
    solution: new Solution(hpGrid, stages, rounds === undefined ? SOONEST : SAFEST),
    stageOf: (left) => first + left,
  };
}

function whole(name: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${value}.`);
}

function locate(
  position: Position,
  rounds?: number,
): { solution: Solution; stage: number; cell: number; choosing: boolean } {
  if (!HERO_KINDS.includes(position.hero))
    throw new RangeError(`hero must be one of ${HERO_KINDS.join(', ')}.`);
  if (!MONSTER_KINDS.includes(position.monster))
    throw new RangeError(`monster must be one of ${MONSTER_KINDS.join(', ')}.`);
  const { monsterSkills = true } = position;
  const [hero, monster] = [heroProfile(position.hero), monsterProfile(position.monster)];
  const turns = turnsPerRound(hero, monster);
  const heroHP = whole('heroHP', position.heroHP ?? hero.hitPoints, hero.hitPoints);
  const monsterHP = whole('monsterHP', position.monsterHP ?? monster.hitPoints, monster.hitPoints);
  const turnsLeft = whole('turnsLeft', position.turnsLeft ?? turns, MOST_TURNS);
  const { hpGrid, solution, stageOf } = remembered(
    [position.hero, position.monster, monsterSkills, Math.max(turns, turnsLeft), rounds],
    () => solveBattle({ hero, monster, monsterSkills }, turnsLeft, rounds),
  );
  return {
    solution,
    stage: stageOf(turnsLeft),
    cell: hpGrid.cell(heroHP, monsterHP),
    choosing: heroHP * monsterHP * turnsLeft > 0,
  };
}

/** The chance that the hero wins under best play, without ever fleeing. The first call for a pairing solves it. */
export function winChance(position: Position): number {
  const { solution, stage, cell } = locate(position);
  return solution.chance(stage, cell);
}

export function battleOdds(position: Position): Odds {
  const { solution, stage, cell, choosing } = locate(position);
  return choosing ? oddsAt(solution, stage, cell) : { chance: solution.chance(stage, cell), choices: {} };
}

/** For a hero who has a turn, fights on for up to so many rounds, and plays for the best chance to slay the monster in them. */
export function oddsWithin(rounds: number, position: Position): { slay: number; die: number } {
  const { solution, stage, cell, choosing } = locate(position, whole('rounds', rounds - 1, 9) + 1);
  const die = solution.price(stage, cell, choosing ? solution.bestMove(stage, cell) : 0);
  return { slay: solution.chance(stage, cell), die: Math.min(1, Math.max(0, die)) };
}

export function positionOf({ hero, monster, monsterSkills, turnsLeft }: Battle): Position {
  return {
    hero: hero.kind,
    monster: monster.kind,
    monsterSkills,
    heroHP: hero.hp,
    monsterHP: monster.hp,
    turnsLeft,
  };
}
