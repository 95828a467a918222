/** A tile's name, as on a chessboard: `a1` is the top left and `c2` two right, one down. */
export type Coord = string;

const LETTER_A = 97;
const DIGIT_0 = 48;

export function coordAt(x: number, y: number): Coord {
  return String.fromCharCode(LETTER_A + x) + (y + 1);
}

export function xOf(at: Coord): number {
  return at.charCodeAt(0) - LETTER_A;
}

export function yOf(at: Coord): number {
  const first = at.charCodeAt(1) - DIGIT_0;
  return (at.length === 2 ? first : first * 10 + at.charCodeAt(2) - DIGIT_0) - 1;
}

/** The distance as a chess king moves. */
export function stepsBetween(a: Coord, b: Coord): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
}

/** Sorts tiles row by row. */
export function byRow(a: Coord, b: Coord): number {
  return yOf(a) - yOf(b) || xOf(a) - xOf(b);
}
