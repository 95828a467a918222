import type { Dice } from '../../../dice/Dice.ts';

const BLUR = [
  [1, 2, 1],
  [2, 4, 2],
  [1, 2, 1],
];

/**
 * A smooth random field that is the same when turned half around. Each tile gets its rank from 0 to 1,
 * so a threshold takes a known share of the map. It sums whole numbers, so every engine draws it alike.
 */
export function clumps(size: number, dice: Dice): (x: number, y: number) => number {
  const padded = size + 2;
  const half = Array.from({ length: (padded * padded + 1) / 2 }, () => dice.between(0, 999));
  const rough = [...half, ...half.slice(0, -1).reverse()];

  const smooth = Array.from({ length: size * size }, (_, index) => {
    const corner = Math.floor(index / size) * padded + (index % size);
    let sum = 0;
    BLUR.forEach((row, dy) => {
      row.forEach((weight, dx) => {
        sum += weight * (rough[corner + dy * padded + dx] ?? 0);
      });
    });
    return sum;
  });
  const sorted = smooth.toSorted((a, b) => a - b);
  return (x, y) => sorted.indexOf(smooth[y * size + x] ?? 0) / sorted.length;
}
