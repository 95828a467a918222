import { blendOf, KNOTS, type Reading, type Weights } from '@lairlands/show/fitting';
import type { Episode } from './episodesOf.ts';

const STEPS = 20;
const SWEEPS = 200;
/** How hard a weight is held to 0, and to itself at the next knot. */
const DOUBT = { size: 1, change: 10 };
/** The share of a position's target that is the result itself when a whole episode lies between them. */
const REACH = 0.05;
/** The Delve's base rate is the one weight that may be negative, so no lead ever counts against its holder. */
const SIGNED = 'way';

/** The terms of one position, as the columns that are not 0. A column is one knot of one weight. */
type Row = readonly { readonly column: number; readonly value: number }[];

interface Course {
  readonly rows: readonly Row[];
  readonly result: number;
}

function at(values: Float64Array, index: number): number {
  return values[index] ?? 0;
}

function rowOf({ lateness, terms }: Reading, names: readonly string[]): Row {
  const blend = blendOf(lateness);
  return terms
    .flatMap(({ factor, value, weight = factor }) =>
      blend.map((share, knot) => ({ column: names.indexOf(weight) * KNOTS + knot, value: value * share })),
    )
    .filter(({ value }) => value !== 0);
}

/** The slope and the curvature of the loss, with the latter as a square matrix in one array. */
function shapeAt(weights: Float64Array, courses: readonly Course[]): Record<'slope' | 'curve', Float64Array> {
  const size = weights.length;
  const [slope, curve] = [new Float64Array(size), new Float64Array(size * size)];
  const add = (row: Row, miss: number, stiffness: number): void => {
    for (const { column, value } of row) {
      slope[column] = at(slope, column) + miss * value;
      for (const other of row) {
        const cell = column * size + other.column;
        curve[cell] = at(curve, cell) + stiffness * value * other.value;
      }
    }
  };
  const logOddsOf = (row: Row): number =>
    row.reduce((total, { column, value }) => total + value * at(weights, column), 0);
  const hold = (row: Row, doubt: number): void => add(row, doubt * logOddsOf(row), doubt);

  const usualLength = courses.reduce((total, { rows }) => total + rows.length, 0) / courses.length;
  const lambda = REACH ** (1 / usualLength);
  for (const { rows, result } of courses) {
    let target = result;
    for (const row of rows.toReversed()) {
      const chance = 1 / (1 + Math.exp(-logOddsOf(row)));
      add(row, chance - target, chance * (1 - chance));
      target = lambda * target + (1 - lambda) * chance;
    }
  }
  for (let column = 0; column < size; column++) {
    const own = { column, value: 1 };
    hold([own], DOUBT.size);
    if (column % KNOTS > 0) hold([own, { column: column - 1, value: -1 }], DOUBT.change);
  }
  return { slope, curve };
}

/**
 * Logistic regression by Newton's method, each step solved by coordinate descent so that it can keep to bounds.
 * A position's target blends the result with the chances that followed it, as in TD(λ). That needs fewer matches,
 * and counts any rise and fall that could be foreseen as an error.
 */
export function fitWeights(episodes: readonly Episode[]): Weights {
  const terms = episodes.flatMap(({ readings }) => readings.flatMap((reading) => reading.terms));
  const names = [...new Set(terms.map(({ factor, weight = factor }) => weight))].sort();
  const courses = episodes.map(({ readings, result }) => ({
    rows: readings.map((reading) => rowOf(reading, names)),
    result,
  }));
  const size = names.length * KNOTS;
  const weights = new Float64Array(size);

  for (let step = 0; step < STEPS; step++) {
    const { slope, curve } = shapeAt(weights, courses);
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
