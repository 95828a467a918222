import { delveRulesOf, type FightStage, type Run } from '@lairlands/core/delve';
import type { Fight, FightRules, Spend } from '@lairlands/core/fight';
import { outlook } from './outlook.ts';
import { replyTo, searchRound } from './searchRound.ts';

/** A round in which the dice could have been spent better. */
export interface Regret {
  /** From 1, over all floors. */
  readonly room: number;
  readonly floor: number;
  /** The position at the round's last roll, and the index of the first run that shows it. */
  readonly fight: Fight;
  readonly step: number;
  readonly played: readonly Spend[];
  readonly better: readonly Spend[];
  /** The HP that the hero and the monsters lost in the round, each way. */
  readonly lost: number;
  readonly betterLost: number;
  readonly dealt: number;
  readonly betterDealt: number;
  /** The expert's estimate of the HP that it would have saved, in this round and later. */
  readonly saved: number;
}

const SHOWN = 3;
const WIDTH = 40;
/** The load up to which a run is searched at full width: 150 rounds of four dice. */
const FULL_LOAD = 2400;
/** Less than this is within the estimate's own error. */
const LEAST_SAVED = 4;

function regretIn(
  rules: FightRules,
  { rolled, fight }: FightStage,
  width: number,
): Omit<Regret, 'room' | 'floor' | 'step'> {
  const judge = outlook(rules, rolled);
  const best = searchRound(rules, rolled, { judge, width, sure: true });
  const [ended, better] = [replyTo(rules, fight), best.replied];
  const lossIn = ({ hero }: Fight): number => hero.lost - rolled.hero.lost;
  const dealtIn = ({ foes }: Fight): number =>
    rolled.foes.reduce(
      (sum, { hp, lost }, place) => sum + (hp > 0 ? (foes[place]?.lost ?? lost) - lost : 0),
      0,
    );
  const doomed = better.result === 'lost';
  return {
    fight: rolled,
    played: fight.spent.slice(rolled.spent.length),
    better: best.spends,
    lost: lossIn(ended),
    betterLost: lossIn(better),
    dealt: dealtIn(ended),
    betterDealt: dealtIn(better),
    saved: doomed ? 0 : Math.min(rolled.hero.hp, Math.round(best.worth - judge(ended))),
  };
}

/** A search costs about the square of its dice. A stalled or made-up run gets a narrower one, so that it ends. */
function widthFor(runs: readonly Run[]): number {
  const rounds = runs.filter(({ turn }, index) => turn < (runs[index + 1]?.turn ?? 0));
  const load = rounds.reduce(
    (sum, { stage }) => sum + (stage.type === 'fight' ? stage.rolled.dice.length ** 2 : 0),
    0,
  );
  return Math.min(WIDTH, Math.ceil((WIDTH * FULL_LOAD) / load));
}

/** The rounds that cost most, worst first, given the run after each of its steps. It uses no hindsight of the dice. */
export function reviewRun(runs: readonly Run[]): Regret[] {
  const regrets: Regret[] = [];
  const width = widthFor(runs);
  let step = 0;
  for (const [index, run] of runs.entries()) {
    const { stage } = run;
    if (stage.type !== 'fight') continue;
    const earlier = runs[index - 1];
    const sameRoll =
      earlier?.turn === run.turn &&
      earlier.stage.type === 'fight' &&
      earlier.stage.rolled.spent.length === stage.rolled.spent.length;
    if (!sameRoll) step = index;
    if ((runs[index + 1]?.turn ?? 0) <= run.turn) continue;
    regrets.push({
      room: run.visits.length,
      floor: run.floor,
      step,
      ...regretIn(delveRulesOf(run).fight, stage, width),
    });
  }
  return regrets
    .filter(({ saved }) => saved >= LEAST_SAVED)
    .sort((a, b) => b.saved - a.saved)
    .slice(0, SHOWN);
}
