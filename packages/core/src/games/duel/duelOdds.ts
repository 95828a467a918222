import { attackOf } from '../../battle/moves.ts';
import { HpGrid, other, type Side } from '../../battle/odds/HpGrid.ts';
import { type Odds, oddsAt, remembered } from '../../battle/odds/Odds.ts';
import { SOONEST, Solution, type Stage } from '../../battle/odds/Solution.ts';
import { type HeroKind, heroProfile } from '../../battle/roster.ts';
import type { Ruled } from '../Ruleset.ts';
import { duelRulesOf } from './rulesets.ts';
import { type Duel, type Duellist, duellistAt, healsPerBout } from './state.ts';

type Entrant = Pick<Duellist, 'kind' | 'maxHP'>;
type Heals = readonly [number, number];

interface Bout {
  readonly hpGrid: HpGrid;
  readonly solution: Solution;
  stageOf(mover: Side, heals: Heals): number;
  /** The first hero's chance in a fresh bout. */
  opening(starter: Side): number;
}

function solveBout(first: Entrant, second: Entrant, ruled: Ruled): Bout {
  const profiles = [heroProfile(first.kind), heroProfile(second.kind)] as const;
  const full: Heals = [healsPerBout(first.kind, ruled) ?? 0, healsPerBout(second.kind, ruled) ?? 0];
  const stageOf = (mover: Side, heals: Heals): number => (heals[0] * (full[1] + 1) + heals[1]) * 2 + mover;
  const stageFor = (mover: Side, heals: Heals): Stage => {
    const profile = profiles[mover];
    const rationed = full[mover] > 0;
    const afterSkill: Heals = !rationed
      ? heals
      : mover === 0
        ? [heals[0] - 1, heals[1]]
        : [heals[0], heals[1] - 1];
    return {
      mover,
      moves: rationed && heals[mover] === 0 ? [attackOf(profile)] : [attackOf(profile), profile.skill],
      next: (move, extraTurns) =>
        stageOf(extraTurns > 0 ? mover : other(mover), move === 0 ? heals : afterSkill),
    };
  };
  const stages: Stage[] = [];
  for (let firsts = 0; firsts <= full[0]; firsts++) {
    for (let seconds = 0; seconds <= full[1]; seconds++)
      stages.push(stageFor(0, [firsts, seconds]), stageFor(1, [firsts, seconds]));
  }
  const hpGrid = new HpGrid({ ...profiles[0], maxHP: first.maxHP }, { ...profiles[1], maxHP: second.maxHP });
  const solution = new Solution(hpGrid, stages, SOONEST);
  return {
    hpGrid,
    solution,
    stageOf,
    opening: (starter) => solution.chance(stageOf(starter, full), hpGrid.cell(first.maxHP, second.maxHP)),
  };
}

/** The first hero's chance to win a bout with a random starter, when both play their best. */
export function boutChance(first: Entrant, second: Entrant, ruled: Ruled = {}): number {
  const { opening } = solveBout(first, second, ruled);
  return (opening(0) + opening(1)) / 2;
}

/** The extra HP that brings a hero's bout closest to even. It is 0 for the stronger of the two. */
export function fairHandicap(hero: HeroKind, rival: HeroKind, ruled: Ruled = {}): number {
  const entrant = (kind: HeroKind, extra = 0): Entrant => ({
    kind,
    maxHP: heroProfile(kind).hitPoints + extra,
  });
  const lead = (extra: number): number => boutChance(entrant(hero, extra), entrant(rival), ruled) - 0.5;
  let [low, high] = [0, 16];
  if (hero === rival || lead(low) >= 0) return 0;
  while (lead(high) < 0) [low, high] = [high, high * 2];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (lead(middle) < 0) low = middle;
    else high = middle;
  }
  return -lead(low) < lead(high) ? low : high;
}

/** Seat 0's chance to win the whole Duel, and that after each choice of whoever is on turn. */
export function duelOdds(duel: Duel): Odds {
  if (duel.winner !== undefined) return { chance: duel.winner === 0 ? 1 : 0, choices: {} };
  const [first, second] = [duellistAt(duel, 0), duellistAt(duel, 1)];
  const { boutsToWin, healsPerBout: heals } = duelRulesOf(duel);
  const { hpGrid, solution, stageOf, opening } = remembered(
    [first.kind, first.maxHP, second.kind, second.maxHP, heals],
    () => solveBout(first, second, duel),
  );
  // The loser of a bout starts the next.
  const overall = (won: number, lost: number, boutChance: number): number =>
    boutChance * (won + 1 === boutsToWin ? 1 : overall(won + 1, lost, opening(1))) +
    (1 - boutChance) * (lost + 1 === boutsToWin ? 0 : overall(won, lost + 1, opening(0)));
  const stage = stageOf(duel.active === 0 ? 0 : 1, [first.healsLeft ?? 0, second.healsLeft ?? 0]);
  return oddsAt(solution, stage, hpGrid.cell(first.hp, second.hp), (chance) =>
    overall(first.bouts, second.bouts, chance),
  );
}
