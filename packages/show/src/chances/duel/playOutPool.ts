import {
  boutWinner,
  foreseeTake,
  isSettled,
  legalTakes,
  type PoolDuel,
  type PoolDuelRules,
} from '@lairlands/core/duel/pool';
import { leadOf } from './standing.ts';

/** More than any lead. */
const WON = 10_000;
/** Only so many of the most promising takes are held against their best reply. */
const WIDTH = 3;

interface Line {
  readonly duel: PoolDuel;
  /** Seat 0's. */
  readonly lead: number;
}

/** The best for the taker come first. */
function linesFrom(rules: PoolDuelRules, before: PoolDuel): Line[] {
  const lines = legalTakes(rules, before).map((take): Line => {
    const { duel } = foreseeTake(rules, before, take);
    const winner = boutWinner(rules, duel);
    return { duel, lead: leadOf(duel) + (winner === undefined ? 0 : winner === 0 ? WON : -WON) };
  });
  return bestFirst(before, lines);
}

function bestFirst<L extends Line>({ active }: PoolDuel, lines: L[]): L[] {
  return lines.sort((a, b) => (active === 0 ? b.lead - a.lead : a.lead - b.lead));
}

/** How the pool would end if each take were chosen with a look at the next. The takes themselves are not kept. */
export function playOutPool(rules: PoolDuelRules, duel: PoolDuel, lines?: readonly Line[]): PoolDuel {
  if (isSettled(rules, duel)) return duel;
  const answered = (lines ?? linesFrom(rules, duel)).slice(0, WIDTH).map((line) => {
    const replies = isSettled(rules, line.duel) ? [] : linesFrom(rules, line.duel);
    return { duel: line.duel, lead: (replies[0] ?? line).lead, replies };
  });
  const [best] = bestFirst(duel, answered);
  return best ? playOutPool(rules, best.duel, best.replies) : duel;
}
