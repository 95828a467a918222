import type { Point } from '../geometry.ts';

/** A part of the screen. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The screen, and the panels that lie over it. */
export interface View {
  readonly screen: Box;
  readonly panels: readonly Box[];
  /** A point that no panel is near. */
  readonly middle: Point;
}

const TRIES = 24;
const GAP = 6;

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function isClear(box: Box, { screen, panels }: View): boolean {
  const onScreen =
    box.left >= screen.left &&
    box.right <= screen.right &&
    box.top >= screen.top &&
    box.bottom <= screen.bottom;
  return onScreen && !panels.some((panel) => overlap(box, panel));
}

/** The nearest place on the way from `centre` to the middle at which a box of this size is clear. */
export function clearSpot(centre: Point, width: number, height: number, view: View): Point {
  for (let step = 0; step < TRIES; step++) {
    const spot = {
      x: centre.x + ((view.middle.x - centre.x) * step) / TRIES,
      y: centre.y + ((view.middle.y - centre.y) * step) / TRIES,
    };
    if (isClear(boxAround(spot, width, height), view)) return spot;
  }
  return view.middle;
}

/** The largest zoom at which a box of this size is clear, and where its centre then goes. */
export function bestFit(width: number, height: number, view: View): { zoom: number; centre: Point } {
  const { screen, middle } = view;
  const [across, down] = [screen.right - screen.left, screen.bottom - screen.top];
  const shifts = Array.from(
    { length: TRIES },
    (_, step) => ((step % 2 ? -1 : 1) * Math.ceil(step / 2)) / 100,
  );
  // Sideways only a little, or the map would look lopsided.
  const centres = shifts
    .slice(0, 7)
    .flatMap((x) => shifts.map((y) => ({ x: middle.x + x * across, y: middle.y + y * down })));
  let zoom = Math.min(across / width, down / height);
  for (let step = 0; step < TRIES; step++, zoom *= 0.975) {
    const centre = centres.find((each) => isClear(boxAround(each, width * zoom, height * zoom), view));
    if (centre) return { zoom, centre };
  }
  return { zoom, centre: middle };
}

/** The box round the first of `boxes`, and round each later one that leaves it small enough to be brought clear. */
export function gather(boxes: readonly Box[], view: View): Box | undefined {
  const [first, ...rest] = boxes;
  return (
    first &&
    rest.reduce((whole, box) => {
      const [left, top] = [Math.min(whole.left, box.left), Math.min(whole.top, box.top)];
      const [right, bottom] = [Math.max(whole.right, box.right), Math.max(whole.bottom, box.bottom)];
      return isClear(boxAround(view.middle, right - left, bottom - top), view)
        ? { left, top, right, bottom }
        : whole;
    }, first)
  );
}

function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** The top left corner for a box of this size in `room`: as near to `anchor` as it can be and cover neither it nor `others`. */
export function spotBeside(anchor: Box, size: Point, room: Box, others: readonly Box[]): Point {
  const spared = [anchor, ...others];
  // Over the anchor is best, and any spot that is clear lies against the edge of something.
  const best = { x: (anchor.left + anchor.right - size.x) / 2, y: anchor.top - GAP - size.y };
  const xs = [best.x, ...spared.flatMap(({ left, right }) => [left - GAP - size.x, right + GAP])];
  const ys = [
    (anchor.top + anchor.bottom - size.y) / 2,
    ...spared.flatMap(({ top, bottom }) => [top - GAP - size.y, bottom + GAP]),
  ];
  const costOf = ({ x, y }: Point): number => {
    const box = { left: x, top: y, right: x + size.x, bottom: y + size.y };
    const apart = Math.hypot(
      Math.max(0, anchor.left - box.right, box.left - anchor.right),
      Math.max(0, anchor.top - box.bottom, box.top - anchor.bottom),
    );
    const covered = spared.reduce((sum, other) => sum + sharedArea(box, other), 0);
    return covered + apart + Math.hypot(x - best.x, y - best.y) / 10;
  };
  return xs
    .flatMap((x) =>
      ys.map((y) => ({
        x: Math.max(room.left, Math.min(room.right - size.x, x)),
        y: Math.max(room.top, Math.min(room.bottom - size.y, y)),
      })),
    )
    .reduce((one, other) => (costOf(other) < costOf(one) ? other : one));
}
