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
  const centres = Array.from({ length: TRIES }, (_, step) => ({
    x: middle.x,
    y: middle.y + (step % 2 ? -1 : 1) * Math.ceil(step / 2) * (down / 100),
  }));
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
