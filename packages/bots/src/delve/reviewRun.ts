import { delveRulesOf, type FightStage, type Run } from '@lairlands/core/delve';
import type { Fight, FightRules, Spend } from '@lairlands/core/fight';
import { outlook } from './outlook.ts';
import { type Judge, replyTo, searchRound } from './searchRound.ts';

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
  /** The hero fell in the round, and would have lived by the better way. */
  readonly fatal: boolean;
  /** The expert's estimate of the HP that it would have saved, in this round and later. */
  readonly saved: number;
}

const SHOWN = 3;
const WIDTH = 40;
/** In positions judged. A won run takes about a fifth of it. */
const EFFORT = 100_000;
/** Less than this is within the estimate's own error. */
const LEAST_SAVED = 4;

function regretIn(
  rules: FightRules,
  { rolled, fight }: FightStage,
  judge: Judge,
  width: number,
): Omit<Regret, 'room' | 'floor' | 'step'> {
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
    fatal: ended.result === 'lost' && !doomed,
    saved: doomed ? 0 : Math.min(rolled.hero.hp, Math.round(best.worth - judge(ended))),
  };
}

/** Each round that was ended, as it stood then, with the index of the first run that shows its last roll. */
function endedRounds(runs: readonly Run[]): { run: Run; stage: FightStage; step: number }[] {
  let step = 0;
  return runs.flatMap((run, index) => {
    const { stage } = run;
    if (stage.type !== 'fight') return [];
    const earlier = runs[index - 1];
    const sameRoll =
      earlier?.turn === run.turn &&
      earlier.stage.type === 'fight' &&
      earlier.stage.rolled.spent.length === stage.rolled.spent.length;
    if (!sameRoll) step = index;
    return run.turn < (runs[index + 1]?.turn ?? 0) ? [{ run, stage, step }] : [];
  });
}

/**
 * The rounds that cost most, worst first, given the run after each of its steps. It uses no hindsight of the dice.
 * So that a stalled or made-up run ends, the search narrows to make its `effort` last, and stops once that is spent.
 */
export function reviewRun(runs: readonly Run[], effort = EFFORT): Regret[] {
  const rounds = endedRounds(runs);
  const regrets: Regret[] = [];
  let [judged, widths] = [0, 0];
  for (const [index, { run, stage, step }] of rounds.entries()) {
    if (judged >= effort) break;
    const share = (effort - judged) / (rounds.length - index);
    const width = judged === 0 ? WIDTH : Math.min(WIDTH, Math.ceil((share * widths) / judged));
    widths += width;
    const rules = delveRulesOf(run).fight;
    const judge = outlook(rules, stage.rolled);
    const counting: Judge = (replied) => {
      judged++;
      return judge(replied);
    };
    regrets.push({
      room: run.visits.length,
      floor: run.floor,
      step,
      ...regretIn(rules, stage, counting, width),
    });
  }
  return regrets
    .filter(({ saved }) => saved >= LEAST_SAVED)
    .sort((a, b) => b.saved - a.saved)
    .slice(0, SHOWN);
}
