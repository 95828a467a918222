import type { Dice } from '@lairlands/core';
import { type Conquest, type Order, rulesOf, type Side } from '@lairlands/core/conquest';
import { evaluate } from './evaluate.ts';
import { afterReply, averageLuck, playOut, withSpareIds } from './imagine.ts';
import { planTurn } from './planTurn.ts';
import { KNIGHT, type Style } from './Style.ts';
import { sum } from './worth.ts';

/** The work of one decision, in units given a turn's orders. It is a count, so a seed replays. */
const WORK = 400;
/** Each stage imagines one round further, for this share of the first candidates: the best so far. */
const STAGES = [1, 0.35, 0.15];
const TURNS_PER_CANDIDATE = 2 * sum(STAGES, (share) => share);

/** One way to play the turn, and where it has been imagined to lead. */
interface Line {
  readonly orders: Order[];
  readonly luck: Dice;
  state: Conquest;
  score: number;
}

/** Tries its turn in many tempers and orderings, lets a Knight answer each, and keeps the best. */
export function lookAhead(view: Conquest, dice: Dice): Order[] {
  const plain = planTurn(view, KNIGHT, dice);
  if (view.fight || view.foray) return plain;
  const units = Object.values(view.units);
  // A turn that is taken up again, after a fight or a surprise, gets less.
  const work = units.some(({ side, orders }) => orders && side === view.active) ? WORK / 3 : WORK;
  // Every soldier weighs every target, so a crowded map costs more than its units' number.
  const workPerTurn = 3 + units.length / 3 + units.length ** 2 / 50;
  const tries = Math.floor(work / (workPerTurn * TURNS_PER_CANDIDATE));

  const candidates = new Map([[JSON.stringify(plain), plain]]);
  for (let count = 1; count < tries; count++) {
    const orders = planTurn(view, temper(dice, rulesOf(view).ages !== undefined), dice);
    candidates.set(JSON.stringify(orders), orders);
  }
  let lines = [...candidates.values()].map((orders): Line => {
    const luck = averageLuck();
    return { orders, luck, state: playOut(withSpareIds(view), orders, luck), score: 0 };
  });
  for (const share of STAGES) {
    lines = lines.slice(0, Math.max(2, Math.round(tries * share)));
    if (lines.length === 1) break;
    for (const line of lines) imagineRound(line, view.active, dice);
    lines.sort((a, b) => b.score - a.score);
  }
  return lines[0]?.orders ?? plain;
}

function temper(dice: Dice, hasAges: boolean): Style {
  const vary = (value: number): number => value * 2 ** (dice.between(-150, 150) / 100);
  return {
    ...KNIGHT,
    caution: vary(KNIGHT.caution),
    drive: vary(KNIGHT.drive),
    defence: vary(KNIGHT.defence),
    siege: vary(KNIGHT.siege),
    readiness: vary(KNIGHT.readiness),
    archers: dice.between(0, 9) / 10,
    whim: dice.between(0, 5),
    ...(hasAges && {
      learning: vary(KNIGHT.learning),
      ambition: vary(KNIGHT.ambition),
      patience: vary(KNIGHT.patience),
    }),
  };
}

function imagineRound(line: Line, side: Side, dice: Dice): void {
  line.state = afterReply(line.state, side, dice, line.luck);
  // Earlier rounds keep some weight, since the further ahead it looks, the less it knows.
  line.score = line.score / 2 + evaluate(line.state, side);
}
