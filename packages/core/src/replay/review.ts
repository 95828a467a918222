import type { BattleChoice } from '../battle/battle.ts';
import { battleOdds, positionOf } from '../battle/odds/battleOdds.ts';
import type { Odds } from '../battle/odds/Odds.ts';
import { TIE } from '../battle/odds/Solution.ts';
import { duelOdds } from '../games/duel/duelOdds.ts';
import { isPoolDuel } from '../games/duel/editions.ts';
import type { Outcome, Seat } from '../games/Game.ts';
import { gameOf, type Modes } from '../games/modes.ts';
import { type MatchLog, statesOf } from './MatchFile.ts';

export type ReviewedMode = 'hunt' | 'duel';

const ODDS: { readonly [M in ReviewedMode]: (state: Modes[M]['state']) => Odds } = {
  hunt: (battle) =>
    battle.result ? { chance: battle.result === 'won' ? 1 : 0, choices: {} } : battleOdds(positionOf(battle)),
  duel: (duel) => {
    if (isPoolDuel(duel)) throw new RangeError('Only a Duel of the first edition has exact odds.');
    return duelOdds(duel);
  },
};

export interface ReviewedChoice {
  /** The moment of the replay in which it was made. */
  readonly moment: number;
  readonly round: number;
  readonly seat: Seat;
  readonly choice: BattleChoice | 'giveUp';
  readonly timedOut: boolean;
  readonly best: BattleChoice;
  /** The win chance that it threw away for whoever made it. */
  readonly cost: number;
  /** The reviewed seat's win chance once the dice had fallen. */
  readonly chance: number;
}

/** A fight as one seat had it. Its last chance is `start - cost + gifts + luck`. */
export interface Review {
  readonly start: number;
  readonly choices: readonly ReviewedChoice[];
  readonly cost: number;
  /** What the rival's choices cost the rival. */
  readonly gifts: number;
  readonly luck: number;
}

export function reviewOf<M extends ReviewedMode>(log: MatchLog<M>, reader: Seat): Review {
  const { mode } = log.opening;
  const game = gameOf(log.opening);
  const states = statesOf(log).map((match) => match.game);
  const began = states.findIndex(Boolean);
  const mine = (chance: number): number => (reader === 0 ? chance : 1 - chance);

  const choices = log.steps.flatMap(({ seat, command, patch }, step): ReviewedChoice[] => {
    const [before, after] = [states[step - 1], states[step]];
    if (!before || !after) return [];
    if (!patch.game) {
      // Resigning, forfeiting or walking away costs all the chance that was left.
      const { winner, reason } = (patch.outcome ?? {}) as Partial<Outcome>;
      if (winner === undefined && reason !== 'abandoned') return [];
      const loser = winner === undefined ? seat : 1 - winner;
      const { chance, best = 'attack' } = ODDS[mode](before);
      const { round } = game.standing(game.view(before, loser));
      return [
        {
          moment: step - 1 - began,
          round,
          seat: loser,
          choice: 'giveUp',
          timedOut: false,
          best,
          cost: loser === 0 ? chance : 1 - chance,
          chance: loser === reader ? 0 : 1,
        },
      ];
    }
    const { chance, choices: open, best = 'attack' } = ODDS[mode](before);
    // A position that has odds takes no other orders.
    const choice = (command.type === 'order' ? command.order : game.pass(game.view(before, seat)))
      .type as BattleChoice;
    const cost = Math.abs(chance - (choice === 'flee' ? 0 : (open[choice] ?? chance)));
    const { round } = game.standing(game.view(before, seat));
    const timedOut = command.type === 'timeOut';
    return [
      {
        moment: step - 1 - began,
        round,
        seat,
        choice,
        timedOut,
        best,
        cost: cost > TIE ? cost : 0,
        chance: mine(ODDS[mode](after).chance),
      },
    ];
  });
  const first = states[began];
  const start = first ? mine(ODDS[mode](first).chance) : 0;
  const costOf = (own: boolean): number =>
    choices.reduce((sum, { seat, cost }) => sum + ((seat === reader) === own ? cost : 0), 0);
  const [cost, gifts] = [costOf(true), costOf(false)];
  return { start, choices, cost, gifts, luck: (choices.at(-1)?.chance ?? start) - start + cost - gifts };
}
