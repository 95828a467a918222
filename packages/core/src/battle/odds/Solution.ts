import { sure } from '../../records.ts';
import type { Move } from '../moves.ts';
import type { Grid, HpGrid, Side } from './HpGrid.ts';

/** Iteration stops when no chance moves by more than this. */
const CHANCE_PRECISION = 1e-10;
/** Chances that are closer than this are a tie. */
export const TIE = 1e-6;

/** All of a position but the two HP totals: who moves, with what, and what follows. */
export interface Stage {
  readonly mover: Side;
  /** With none, the fight is broken off here. */
  readonly moves: readonly Move[];
  /** The number of the stage that follows a move. */
  next(move: number, extraTurns: number): number;
}

/** What the mover keeps low where moves tie: a price for every turn, and one for the first side's fall. */
export interface TieBreak {
  readonly perTurn: number;
  readonly perFall: number;
  readonly precision: number;
}

export const SOONEST: TieBreak = { perTurn: 1, perFall: 0, precision: 1e-4 };
export const SAFEST: TieBreak = { perTurn: 0, perFall: 1, precision: CHANCE_PRECISION };

/** By stage, and then by move. */
type Prospects = Grid[][];

/** The first side's chance to win in every position of a fight, when each side plays its best. */
export class Solution {
  readonly #hpGrid: HpGrid;
  readonly #stages: readonly Stage[];
  readonly #tieBreak: TieBreak;
  readonly #chances: Grid[];
  readonly #chancesByMove: Prospects;
  #pricesByMove: Prospects | undefined;

  /** It settles soonest when each stage comes after those that it leads to. */
  constructor(hpGrid: HpGrid, stages: readonly Stage[], tieBreak: TieBreak) {
    this.#hpGrid = hpGrid;
    this.#stages = stages;
    this.#tieBreak = tieBreak;
    this.#chances = stages.map(() => hpGrid.grid(0, 1));
    this.#chancesByMove = this.#iterate(this.#chances, CHANCE_PRECISION, ({ mover }, _, byMove) =>
      extreme(byMove, mover === 0 ? 1 : -1),
    );
  }

  chance(stage: number, cell: number): number {
    return asChance(this.#chances[stage]?.[cell]);
  }

  /** By move, and undefined for one that costs more HP than there is. */
  chancesByMove(stage: number, cell: number): (number | undefined)[] {
    return sure(this.#chancesByMove[stage], 'a stage').map((grid) =>
      Number.isNaN(grid[cell]) ? undefined : asChance(grid[cell]),
    );
  }

  bestMove(stage: number, cell: number): number {
    const tied = this.chancesByMove(stage, cell).flatMap((chance, move) =>
      chance !== undefined && Math.abs(chance - this.chance(stage, cell)) <= TIE ? move : [],
    );
    return tied.reduce((best, move) =>
      this.price(stage, cell, move) < this.price(stage, cell, best) ? move : best,
    );
  }

  /** What the tie-break expects to pay from a move on. It takes a second solving, so that waits until it is needed. */
  price(stage: number, cell: number, move: number): number {
    this.#pricesByMove ??= this.#solvePrices();
    return sure(this.#pricesByMove[stage]?.[move]?.[cell], 'a position');
  }

  #solvePrices(): Prospects {
    const { perTurn, perFall, precision } = this.#tieBreak;
    const standing = this.#hpGrid.grid(1, 1).map((over) => 1 - over);
    // Added to a move's price: a turn's own where it is among the best, and NaN to rule it out.
    const surcharges = this.#chancesByMove.map((byMove, stage) =>
      byMove.map((grid) =>
        grid.map((chance, cell) =>
          Math.abs(chance - (this.#chances[stage]?.[cell] as number)) <= TIE
            ? perTurn * (standing[cell] as number)
            : Number.NaN,
        ),
      ),
    );
    const prices = this.#stages.map(() => this.#hpGrid.grid(perFall, 0));
    return this.#iterate(prices, precision, (_, stage, byMove) => extreme(byMove, -1, surcharges[stage]));
  }

  /** Value iteration: works each stage out from those that follow it, over and over, until nothing changes. */
  #iterate(
    values: Grid[],
    precision: number,
    choose: (stage: Stage, number: number, byMove: Grid[]) => Grid,
  ): Prospects {
    for (;;) {
      let change = 0;
      const prospects = this.#stages.map((stage, number) => {
        const byMove = stage.moves.map((move, index) =>
          this.#hpGrid.before(move, stage.mover, (extraTurns) =>
            sure(values[stage.next(index, extraTurns)], 'a next stage'),
          ),
        );
        if (byMove.length === 0) return byMove;
        const chosen = choose(stage, number, byMove);
        change = Math.max(change, distance(chosen, sure(values[number], 'a stage')));
        values[number] = chosen;
        return byMove;
      });
      if (change <= precision) return prospects;
    }
  }
}

/** Rounding can leave a certainty a hair outside its bounds. */
function asChance(value: number | undefined): number {
  return Math.min(1, Math.max(0, sure(value, 'a position')));
}

/** The highest value in each cell, or with a `sign` of -1 the lowest. NaN is never chosen. */
function extreme(grids: readonly Grid[], sign: 1 | -1, surcharges?: readonly Grid[]): Grid {
  const best = new Float64Array(sure(grids[0], 'a move').length).fill(-sign * Infinity);
  grids.forEach((grid, move) => {
    const surcharge = surcharges?.[move];
    for (let cell = 0; cell < best.length; cell++) {
      const value = (grid[cell] as number) + (surcharge ? (surcharge[cell] as number) : 0);
      if (sign * value > sign * (best[cell] as number)) best[cell] = value;
    }
  });
  return best;
}

function distance(one: Grid, another: Grid): number {
  let most = 0;
  for (let cell = 0; cell < one.length; cell++) {
    const gap = Math.abs((one[cell] as number) - (another[cell] as number));
    if (gap > most) most = gap;
  }
  return most;
}
