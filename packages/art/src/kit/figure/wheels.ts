import { group, type Part, pair, times } from '../Part.ts';
import { GOLD, LEATHER } from '../palette.ts';
import { ball, box, ring, tube } from '../shapes.ts';

// Each faces the front, and has rolled `turn` radians clockwise.

export const PALE_WOOD = '#e0b070';

export function spokedWheel(radius: number, turn: number): Part {
  return group(
    ring(LEATHER, radius - 0.03, 0.04),
    times(3, (spoke) => box(PALE_WOOD, radius * 1.8, 0.04, 0.03).turn(0, 0, spoke * 1.05)),
    ball(GOLD, 0.05),
  ).turn(0, 0, -turn);
}

export function plankWheel(radius: number, turn: number): Part {
  return group(
    tube(LEATHER, radius, radius, 0.06, 12).turn(Math.PI / 2),
    tube(PALE_WOOD, radius * 0.82, radius * 0.82, 0.08, 12).turn(Math.PI / 2),
    pair((side) => box(LEATHER, 0.018, radius * 1.5, 0.085).at(side * radius * 0.38, 0)),
    ball(GOLD, 0.05).at(0, 0, 0.04),
  ).turn(0, 0, -turn);
}
