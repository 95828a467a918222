export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Something on screen, and the harm of covering all of it. */
export interface Obstacle extends Box {
  readonly harm: number;
}

const GAP = 4;

function overlap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));
}

export function harmOf(box: Box, obstacles: readonly Obstacle[]): number {
  return obstacles.reduce(
    (sum, { x, y, width, height, harm }) =>
      sum +
      (harm * overlap(box.x, box.width, x, width) * overlap(box.y, box.height, y, height)) / (width * height),
    0,
  );
}

/** Where a box may start along one axis: as wished, at an edge of the screen, or beside an obstacle. */
function startsOf(wished: number, length: number, room: number, taken: [number, number][]): number[] {
  const beside = taken.flatMap(([start, size]) => [start - length - GAP, start + size + GAP]);
  const fit = (start: number): number => Math.round(Math.max(GAP, Math.min(start, room - length - GAP)));
  return [...new Set([wished, 0, room, ...beside].map(fit))];
}

/** Moves a box to where it does the least harm on the screen, and no further than that takes. */
export function clearSpot(
  wished: Box,
  screen: Pick<Box, 'width' | 'height'>,
  obstacles: readonly Obstacle[],
): Box {
  const across = obstacles.map(({ x, width }): [number, number] => [x, width]);
  const down = obstacles.map(({ y, height }): [number, number] => [y, height]);
  const columns = startsOf(wished.x, wished.width, screen.width, across);
  let best = { spot: wished, harm: Infinity, distance: Infinity };
  for (const y of startsOf(wished.y, wished.height, screen.height, down)) {
    for (const x of columns) {
      const spot = { ...wished, x, y };
      const harm = harmOf(spot, obstacles);
      const distance = Math.hypot(x - wished.x, y - wished.y);
      if (harm < best.harm || (harm === best.harm && distance < best.distance))
        best = { spot, harm, distance };
    }
  }
  return best.spot;
}
