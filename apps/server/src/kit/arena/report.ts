import { capitalised } from '@lairlands/core';
import type { Plan } from './Plan.ts';
import type { Forfeit, Result } from './playMatch.ts';
import { type Estimate, share } from './share.ts';

/** What `--json` prints. Lists go by bot, as they were named. */
export interface Report extends Pick<Plan, 'mode' | 'rules' | 'options' | 'seed' | 'matches'> {
  readonly bots: readonly string[];
  readonly wins: readonly number[];
  readonly draws: number;
  /** How many orders and picks were illegal. Each is a forfeit too. */
  readonly refused: number;
  /** The first bot's, with a draw as half a win. */
  readonly score: Omit<Estimate, 'count'>;
  /** The mean score of a Delve. */
  readonly points?: number;
  readonly forfeits: readonly Forfeit[];
}

const VERDICTS = { won: 1, drawn: 0.5, lost: 0 };

/** For the first bot. */
export function verdictOf({ mode }: Plan, { winner }: Result): keyof typeof VERDICTS {
  if (winner === undefined) return mode === 'delve' ? 'lost' : 'drawn';
  return winner === 0 ? 'won' : 'lost';
}

export function reportOf(plan: Plan, bots: readonly string[], results: readonly Result[]): Report {
  const { mode, rules, options, seed, matches } = plan;
  const verdicts = results.map((result) => verdictOf(plan, result));
  const forfeits = results.flatMap(({ forfeit }) => forfeit ?? []);
  const { count, ...score } = share(verdicts.map((verdict) => VERDICTS[verdict]));
  return {
    mode,
    rules,
    options,
    seed,
    bots,
    matches,
    wins: bots.map((_, bot) => results.filter(({ winner }) => winner === bot).length),
    draws: verdicts.filter((verdict) => verdict === 'drawn').length,
    refused: forfeits.filter(({ code }) => code === 'illegal').length,
    score,
    ...(mode === 'delve' && { points: results.reduce((sum, { points = 0 }) => sum + points, 0) / matches }),
    forfeits,
  };
}

function percent(part: number): string {
  return `${(100 * part).toFixed(1)}%`;
}

function conclusionOf({ bots: [first, second], score, points = 0 }: Report): string {
  if (!second) return `Its runs score ${Math.round(points)} points on average.`;
  if (score.low > 0.5) return `${first} is the stronger.`;
  return score.high < 0.5 ? `${second} is the stronger.` : 'That is too close to call.';
}

export function wordReport(report: Report): string {
  const { mode, rules, seed, bots, matches, wins, draws, score, forfeits } = report;
  const rows = bots.map((name, bot) => {
    const forfeited = forfeits.filter((each) => each.bot === bot).length;
    return { name, count: wins[bot], note: ` won${forfeited ? `, ${forfeited} forfeited` : ''}` };
  });
  if (draws > 0) rows.push({ name: '', count: draws, note: ' drawn' });
  const width = Math.max(...bots.map(({ length }) => length));
  return [
    `${capitalised(mode)}, ruleset ${rules}, ${matches} ${matches === 1 ? 'match' : 'matches'}, seed ${seed}`,
    ...rows.map(
      ({ name, count, note }) =>
        `  ${name.padEnd(width)}  ${`${count}`.padStart(`${matches}`.length)}${note}`,
    ),
    `${bots[0]} ${bots.length > 1 ? 'scores' : 'wins'} ${percent(score.value)} (95% interval: ${percent(score.low)} to ${percent(score.high)}). ${conclusionOf(report)}`,
  ].join('\n');
}
