import type { Mode } from '@lairlands/core';
import type { Reason } from './Outlook.ts';

/** One thing about a position, measured so that more is better for seat 0. */
export interface Term<Factor extends string = string> {
  readonly factor: Factor;
  readonly value: number;
  /** The figures for its sentence. Those of the two sides come in pairs, seat 0's first. */
  readonly amounts: readonly number[];
  /** The name of its weight, if that is not its factor. Terms that turn into each other share one. */
  readonly weight?: string;
}

/** All that a model is told of a position. */
export interface Reading<Factor extends string = string> {
  /** From 0 at the start to 1 at the end. */
  readonly lateness: number;
  readonly terms: readonly Term<Factor>[];
}

/** Each weight is given at this many even steps of lateness, and runs straight between them. */
export const KNOTS = 4;

export type Weights = Readonly<Record<string, readonly number[]>>;

/** The name under which a ruleset's weights are kept. */
export function modelOf({ mode, rules }: { readonly mode: Mode; readonly rules: number }): string {
  return `${mode} ${rules}`;
}

/** The share that each knot has in a weight. */
export function blendOf(lateness: number): number[] {
  const at = Math.min(1, Math.max(0, lateness)) * (KNOTS - 1);
  return Array.from({ length: KNOTS }, (_, knot) => Math.max(0, 1 - Math.abs(at - knot)));
}

export function weigh(weights: Weights, { lateness, terms }: Reading): Reason[] {
  const blend = blendOf(lateness);
  return terms.map(({ factor, value, amounts, weight = factor }) => ({
    factor,
    amounts,
    pull: value * sum(blend, (share, knot) => share * (weights[weight]?.[knot] ?? 0)),
  }));
}

export function chanceOf(reasons: readonly Reason[]): number {
  return logistic(sum(reasons, ({ pull }) => pull));
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function sum<T>(items: readonly T[], value: (item: T, index: number) => number): number {
  return items.reduce((total, item, index) => total + value(item, index), 0);
}
