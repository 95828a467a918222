import type { Dice } from '@lairlands/core';
import { type Conquest, type Order, playOrder } from '@lairlands/core/conquest';
import { evaluate } from './evaluate.ts';
import { planTurn } from './planTurn.ts';
import { KNIGHT, type Style } from './Style.ts';
import { best } from './worth.ts';

/** The work of one decision, counted in units given a turn's orders. It is a count, so a seed replays. */
const WORK = 1400;
/** Turns imagined after its own: the enemy's reply, its answer, and the reply to that. */
const DEPTH = 3;

/** Tries its turn in many tempers and orderings, lets a Knight answer each, and keeps the best. */
export function lookAhead(view: Conquest, dice: Dice): Order[] {
  const plain = planTurn(view, KNIGHT, dice);
  if (view.fight) return plain;
  const units = Object.values(view.units);
  // A turn that is taken up again, after a fight or a surprise, gets less.
  const work = units.some(({ orders }) => orders) ? WORK / 3 : WORK;
  const tries = Math.floor(work / ((units.length / 2 + 3) * (DEPTH + 1)));

  const candidates = new Map([[JSON.stringify(plain), plain]]);
  for (let count = 1; count < tries; count++) {
    const orders = planTurn(view, temper(dice), dice);
    candidates.set(JSON.stringify(orders), orders);
  }
  return best(candidates.values(), (orders) => imagine(view, orders, dice)) ?? plain;
}

function temper(dice: Dice): Style {
  const vary = (value: number): number => value * 2 ** (dice.between(-150, 150) / 100);
  return {
    ...KNIGHT,
    caution: vary(KNIGHT.caution),
    drive: vary(KNIGHT.drive),
    defence: vary(KNIGHT.defence),
    siege: vary(KNIGHT.siege),
    whim: dice.between(0, 5),
  };
}

function imagine(view: Conquest, first: Order[], dice: Dice): number {
  const luck = averageLuck();
  let state = view;
  let score = 0;
  for (let orders = first, turns = 0; ; orders = planTurn(state, KNIGHT, dice)) {
    for (const order of orders) {
      const played = playOrder(state, order, luck);
      if (played.ok) state = played.state;
    }
    if (state.outcome) return score + evaluate(state, view.active);
    if (orders.at(-1)?.type !== 'endTurn') continue;
    // The first reply counts too, since the further ahead it looks, the less it knows.
    if (state.active === view.active) score += evaluate(state, view.active);
    if (turns++ === DEPTH) return score;
  }
}

/** Dice for imagined fights: middling rolls, and each chance comes up as often as it should. */
function averageLuck(): Dice {
  const owed = new Map<number, number>();
  const chance = (probability: number): boolean => {
    const due = (owed.get(probability) ?? 0.5) + probability;
    owed.set(probability, due % 1);
    return due >= 1;
  };
  return { chance, between: (min, max) => Math.round(min + (max - min) * (chance(0.51) ? 0.3 : 0.7)) };
}
