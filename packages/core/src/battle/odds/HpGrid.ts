import type { Blow, Effect, Move, Range } from '../moves.ts';

/** A value for every pair of HP totals. Where either is 0 the fight is over, and the value never changes. */
export type Grid = Float64Array;

export type Side = 0 | 1;

/** What a fighter brings to the blows that it takes. */
export interface Body {
  readonly maxHP: number;
  readonly chanceToBlock?: number;
  readonly chanceToHeal?: number;
  readonly healing?: Range;
}

/** Works moves backwards: from the value of every position after one, to the expected value before it. */
export class HpGrid {
  readonly #bodies: readonly [Body, Body];
  readonly #strides: readonly [number, number];

  constructor(first: Body, second: Body) {
    this.#bodies = [first, second];
    this.#strides = [second.maxHP + 1, 1];
  }

  cell(firstHP: number, secondHP: number): number {
    return firstHP * this.#strides[0] + secondHP;
  }

  /** Zero while both stand, and else the value of that side's fall. */
  grid(firstFell: number, secondFell: number): Grid {
    const [first, second] = this.#bodies;
    const grid = new Float64Array(this.cell(first.maxHP, second.maxHP) + 1).fill(
      firstFell,
      0,
      this.#strides[0],
    );
    for (let hp = 1; hp <= first.maxHP; hp++) grid[this.cell(hp, 0)] = secondFell;
    return grid;
  }

  /** `after` gives the values once the move is over, by the extra turns that it won. It is NaN where the move costs too much. */
  before({ cost = 0, outcomes }: Move, mover: Side, after: (extraTurns: number) => Grid): Grid {
    let total: Grid | undefined;
    for (const { percent, effects } of outcomes) {
      const extraTurns = effects.filter(({ type }) => type === 'extraTurn').length;
      const grid = effects.reduceRight(
        (later, effect) => this.#beforeEffect(effect, mover, later),
        after(extraTurns),
      );
      total = mixed(total ?? grid, total ? 1 : 0, grid, percent / 100);
    }
    if (!total) throw new Error('A move needs an outcome.');
    return cost > 0 ? this.#beforePaying(cost, mover, total) : total;
  }

  #beforeEffect(effect: Effect, mover: Side, after: Grid): Grid {
    switch (effect.type) {
      case 'blow':
        return this.#beforeBlow(effect, mover, after);
      case 'mend':
        return this.#beforeChange(mover, effect.amount.min, effect.amount.max, after);
      case 'extraTurn':
      case 'caught':
        return after;
    }
  }

  #beforeBlow({ chanceToHit, damage, searing, drain }: Blow, striker: Side, after: Grid): Grid {
    const target = other(striker);
    const { chanceToBlock = 0, chanceToHeal = 0, healing } = this.#bodies[target];
    const wounded =
      healing && !searing
        ? mixed(
            after,
            1 - chanceToHeal,
            this.#beforeChange(target, healing.min, healing.max, after),
            chanceToHeal,
          )
        : after;
    const hit = drain
      ? this.#beforeDrain(striker, damage, drain, wounded)
      : this.#beforeChange(target, -damage.max, -damage.min, wounded);
    const lands = chanceToHit * (1 - chanceToBlock);
    return mixed(after, 1 - lands, hit, lands);
  }

  /** A side's HP changes by `least` to `most`, each as likely. A sliding sum makes the width of the range free. */
  #beforeChange(side: Side, least: number, most: number, after: Grid): Grid {
    const before = after.slice();
    const { maxHP } = this.#bodies[side];
    const step = this.#strides[side];
    const share = 1 / (most - least + 1);
    for (let otherHP = 1; otherHP <= this.#bodies[other(side)].maxHP; otherHP++) {
      const start = otherHP * this.#strides[other(side)];
      let sum = 0;
      for (let change = least; change <= most; change++)
        sum += after[start + within(change, maxHP) * step] as number;
      for (let hp = 1; hp <= maxHP; hp++) {
        sum +=
          (after[start + within(hp + most, maxHP) * step] as number) -
          (after[start + within(hp - 1 + least, maxHP) * step] as number);
        before[start + hp * step] = sum * share;
      }
    }
    return before;
  }

  /** Both totals change with one roll, so each face is followed by itself. */
  #beforeDrain(striker: Side, { min, max }: Range, drain: number, after: Grid): Grid {
    const before = after.slice();
    const [ownMax, targetMax] = [this.#bodies[striker].maxHP, this.#bodies[other(striker)].maxHP];
    const [ownStep, targetStep] = [this.#strides[striker], this.#strides[other(striker)]];
    const sums = new Float64Array(ownMax + 1);
    for (let targetHP = 1; targetHP <= targetMax; targetHP++) {
      sums.fill(0);
      for (let amount = min; amount <= max; amount++) {
        const [start, gain] = [within(targetHP - amount, targetMax) * targetStep, Math.floor(amount * drain)];
        for (let hp = 1; hp <= ownMax; hp++)
          sums[hp] = (sums[hp] as number) + (after[start + Math.min(hp + gain, ownMax) * ownStep] as number);
      }
      for (let hp = 1; hp <= ownMax; hp++)
        before[hp * ownStep + targetHP * targetStep] = (sums[hp] as number) / (max - min + 1);
    }
    return before;
  }

  #beforePaying(cost: number, payer: Side, after: Grid): Grid {
    const before = this.#beforeChange(payer, -cost, -cost, after);
    for (let otherHP = 1; otherHP <= this.#bodies[other(payer)].maxHP; otherHP++) {
      for (let hp = 1; hp <= cost; hp++)
        before[hp * this.#strides[payer] + otherHP * this.#strides[other(payer)]] = Number.NaN;
    }
    return before;
  }
}

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

function within(hp: number, maxHP: number): number {
  return Math.max(0, Math.min(hp, maxHP));
}

function mixed(one: Grid, oneShare: number, another: Grid, anotherShare: number): Grid {
  if (oneShare === 0 && anotherShare === 1) return another;
  const mix = new Float64Array(one.length);
  for (let cell = 0; cell < mix.length; cell++)
    mix[cell] = (one[cell] as number) * oneShare + (another[cell] as number) * anotherShare;
  return mix;
}
