import type { Sequel } from '@lairlands/bots/duel';
import { capitalised, counted, type Seat } from '@lairlands/core';
import {
  boutWinner,
  duelActionOf,
  heroAt,
  type PoolDuel,
  poolDuelRulesOf,
  type Take,
} from '@lairlands/core/duel/pool';
import { chanceText } from '../../../ui/chanceText.ts';
import type { CostlyTake, SeatReview } from './useReview.ts';

type Compared = Pick<CostlyTake, 'duel' | 'take' | 'played' | 'better'>;

function whose(name: string | undefined): string {
  return name === undefined ? 'your' : `${name}’s`;
}

export function titleOf(duel: PoolDuel, who: Seat, { action }: Take): string {
  return duelActionOf(poolDuelRulesOf(duel), heroAt(duel, who).kind, action).title;
}

/** Of the seat on turn, such as "the 5 for Attack". */
export function takeText(duel: PoolDuel, take: Take): string {
  return `the ${take.die} for ${titleOf(duel, duel.active, take)}`;
}

export function betterTakeOf({ better, take }: Compared): Take {
  return better.takes[0] ?? take;
}

export function winnerOf({ end }: Sequel): Seat | undefined {
  return boutWinner(poolDuelRulesOf(end), end);
}

/** An estimate, unless the bout ends within the sequel. */
export function estimateText(sequel: Sequel, seat: Seat): string {
  const winner = winnerOf(sequel);
  if (winner !== undefined) return winner === seat ? 'Wins the bout' : 'Loses the bout';
  return `About ${chanceText(Math.min(0.99, Math.max(0.01, sequel.chance)))} to win`;
}

function leadOf({ end }: Sequel, seat: Seat): number {
  const [own, rival] = [heroAt(end, seat), heroAt(end, 1 - seat)];
  return own.hp + own.guard - rival.hp - rival.guard;
}

/** What the take gave away or passed up. */
function causeOf(compared: Compared, rival: string | undefined): string {
  const { duel, take, played, better } = compared;
  const { active: seat } = duel;
  const best = betterTakeOf(compared);
  if (best.die === take.die)
    return `The ${take.die} was the right die, but ${titleOf(duel, seat, best)} was its better use.`;
  const gift = played.takes.find(
    ({ who, die, action }) =>
      who !== seat &&
      die === best.die &&
      !better.takes.some((other) => other.who === who && other.die === die && other.action === action),
  );
  return gift
    ? `It left the ${gift.die} for ${whose(rival)} ${titleOf(duel, gift.who, gift)}.`
    : `It passed over ${takeText(duel, best)}.`;
}

function effectOf({ duel: { active: seat }, played, better }: Compared): string {
  if (winnerOf(better) === seat) return 'The bout could have been won in this pool.';
  if (winnerOf(played) === 1 - seat) return 'After it, the bout could not be saved against best play.';
  const gain = leadOf(better, seat) - leadOf(played, seat);
  return gain > 0
    ? `By the pool’s end that comes to ${gain} in HP and Guard.`
    : 'The difference lies in what carries over to the next pool.';
}

/** `rival` names the taker's rival, unless that is the reader. */
export function whyItMattered(compared: Compared, rival: string | undefined): string {
  return `${causeOf(compared, rival)} ${effectOf(compared)}`;
}

/** `name` is left out when the review is the reader's own. */
export function summaryOf({ takes, costly: [worst] }: SeatReview, name: string | undefined): string {
  if (takes === 0) return `${name ?? 'You'} took no dice.`;
  if (!worst) return `No costly slip was found in ${whose(name)} ${counted(takes, 'take')}.`;
  const how = worst.timedOut ? ', when time ran out' : '';
  return `${capitalised(whose(name))} costliest take was ${takeText(worst.duel, worst.take)} in bout ${worst.duel.bout}${how}.`;
}
