import { HERO_CHOICES, type HeroChoice } from '../Hero.ts';
import type { Solution } from './Solution.ts';

/** A position weighed: the chance to win under best play, and after each choice that is open. */
export interface Odds {
  readonly chance: number;
  readonly choices: Readonly<Partial<Record<HeroChoice, number>>>;
  /** Of two that tie, the one that ends the fight sooner. Left out when there is nothing to choose. */
  readonly best?: HeroChoice;
}

/** For a stage whose moves are in the order of `HERO_CHOICES`. `scale` turns the solution's chances into the caller's. */
export function oddsAt(
  solution: Solution,
  stage: number,
  cell: number,
  scale: (chance: number) => number = (chance) => chance,
): Odds {
  const choices = solution
    .chancesByMove(stage, cell)
    .flatMap((chance, move) => (chance === undefined ? [] : [[HERO_CHOICES[move], scale(chance)]]));
  return {
    chance: scale(solution.chance(stage, cell)),
    choices: Object.fromEntries(choices),
    best: HERO_CHOICES[solution.bestMove(stage, cell)],
  };
}

const KEPT = 32;
const solutions = new Map<string, unknown>();

/** Solving takes a moment and reading takes none, so the latest solutions are kept. */
export function remembered<T>(key: readonly unknown[], solve: () => T): T {
  const name = key.join();
  const solution = (solutions.get(name) as T | undefined) ?? solve();
  solutions.delete(name);
  solutions.set(name, solution);
  for (const oldest of solutions.keys()) if (solutions.size > KEPT) solutions.delete(oldest);
  return solution;
}
