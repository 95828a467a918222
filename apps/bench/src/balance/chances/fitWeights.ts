import { blendOf, KNOTS, type Weights } from '@lairlands/show/fitting';
import type { Sample } from './samplesOf.ts';

const STEPS = 12;
const SWEEPS = 300;
/** How hard a weight is held to 0, and to itself at the next knot. Samples of one match say much the same. */
const DOUBT = { size: 3, change: 20 };
/** The Delve's base rate is the one weight that may be negative, so no lead ever counts against its holder. */
const SIGNED = 'way';

interface Row {
  readonly cells: readonly { readonly column: number; readonly value: number }[];
  readonly result: number;
}

function at(values: ArrayLike<number>, index: number): number {
  return values[index] ?? 0;
}

function rowOf({ lateness, terms, result }: Sample, names: readonly string[]): Row {
  const blend = blendOf(lateness);
  const cells = terms.flatMap(({ factor, value, weight = factor }) =>
    blend.map((share, knot) => ({ column: names.indexOf(weight) * KNOTS + knot, value: value * share })),
  );
  return { cells: cells.filter(({ value }) => value !== 0), result };
}

/** The slope and the curvature of the loss, with the latter as a square matrix in one array. */
function shapeAt(weights: Float64Array, rows: readonly Row[]): { slope: Float64Array; curve: Float64Array } {
  const size = weights.length;
  const [slope, curve] = [new Float64Array(size), new Float64Array(size * size)];
  const add = (cells: Row['cells'], miss: number, stiffness: number): void => {
    for (const { column, value } of cells) {
      slope[column] = at(slope, column) + miss * value;
      for (const other of cells) {
        const cell = column * size + other.column;
        curve[cell] = at(curve, cell) + stiffness * value * other.value;
      }
    }
  };
  const valueOf = (cells: Row['cells']): number =>
    cells.reduce((total, { column, value }) => total + value * at(weights, column), 0);
  const hold = (cells: Row['cells'], doubt: number): void => add(cells, doubt * valueOf(cells), doubt);

  for (const { cells, result } of rows) {
    const chance = 1 / (1 + Math.exp(-valueOf(cells)));
    add(cells, chance - result, chance * (1 - chance));
  }
  for (let column = 0; column < size; column++) {
    const own = { column, value: 1 };
    hold([own], DOUBT.size);
    if (column % KNOTS > 0) hold([own, { column: column - 1, value: -1 }], DOUBT.change);
  }
  return { slope, curve };
}

/** Logistic regression by Newton's method. Each step is solved by coordinate descent, which can keep to bounds. */
export function fitWeights(samples: readonly Sample[]): Weights {
  const named = samples.flatMap(({ terms }) => terms.map(({ factor, weight = factor }) => weight));
  const names = [...new Set(named)].sort();
  const rows = samples.map((sample) => rowOf(sample, names));
  const size = names.length * KNOTS;
  const weights = new Float64Array(size);

  for (let step = 0; step < STEPS; step++) {
    const { slope, curve } = shapeAt(weights, rows);
    for (let move = 0; move < SWEEPS * size; move++) {
      const column = move % size;
      const least = names[Math.floor(column / KNOTS)] === SIGNED ? -Infinity : 0;
      const before = at(weights, column);
      const after = Math.max(least, before - at(slope, column) / at(curve, column * size + column));
      weights[column] = after;
      for (let other = 0; other < size; other++)
        slope[other] = at(slope, other) + (after - before) * at(curve, column * size + other);
    }
  }
  const rounded = Array.from(weights, (weight) => Number(weight.toFixed(3)));
  return Object.fromEntries(
    names.map((name, index) => [name, rounded.slice(index * KNOTS, (index + 1) * KNOTS)]),
  );
}
