import { scrollersOf } from './scrolling.ts';
import { describe, isFilled, textsOf } from './shown.ts';

const CONTROL = 'button, a[href], input, select, textarea, summary, label:has(input), [role="button"]';
const NOTICE = '[role="alert"], [role="status"], [aria-live="polite"], [aria-live="assertive"]';
const DRAWER = 'dialog[open], [data-drawer]';

/** How far across and down a box a press goes. */
const SPOTS = [
  [0.5, 0.5],
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

/** How far down the screen a spot is scrolled. A bar that sticks to an edge may reach past the middle. */
const HEIGHTS = [0.5, 0.25, 0.75];

/** How far across and down a map it is tried. */
const GRID = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

type Point = readonly [x: number, y: number];

/** A notice's own element may be a see-through frame, so these are the parts of it that show. */
function facesOf(element: Element, shown: ReadonlySet<Element>): Element[] {
  if (!shown.has(element) || !element.textContent.trim()) return [];
  if (isFilled(getComputedStyle(element)) || textsOf(element).length > 0) return [element];
  return [...element.children].flatMap((child) => facesOf(child, shown));
}

/** Each gives a point's present place. A link that wraps has a box for each line. */
function spotsOf(element: Element): (() => Point)[] {
  const { borderRadius } = getComputedStyle(element);
  const radius = borderRadius.includes('%')
    ? Infinity
    : Math.max(...borderRadius.split(/[ /]+/).map(parseFloat));
  return [...element.getClientRects()].flatMap(({ width, height }, line) => {
    const half = Math.min(width, height) / 2;
    if (half < 1) return [];
    const inset = Math.min(half, 4 + 0.3 * Math.min(radius || 0, half));
    return SPOTS.map(([across, down]) => (): Point => {
      const { left = 0, top = 0 } = element.getClientRects()[line] ?? {};
      return [left + inset + across * (width - 2 * inset), top + inset + down * (height - 2 * inset)];
    });
  });
}

function obstacleAt(element: Element, [x, y]: Point): string | undefined {
  const hit = document.elementFromPoint(x, y);
  if (!hit) return 'is off screen';
  if (element.contains(hit) || hit.closest('label')?.control === element) return undefined;
  if (hit.closest(DRAWER)?.contains(element) === false) return undefined;
  if (hit.contains(element)) return 'is clipped, or lets a press through';
  // The lines of one notice may overlap.
  if (!element.matches(CONTROL) && element.closest(NOTICE)?.contains(hit)) return undefined;
  return `is covered by ${describe(hit.closest(CONTROL) ?? hit)}`;
}

function obstacleAfterScrolling(element: Element, spot: () => Point): string | undefined {
  const unscrolled = obstacleAt(element, spot());
  if (!unscrolled) return undefined;
  const scrollers = scrollersOf(element).map((scroller) => ({ scroller, from: scroller.scrollTop }));
  const obstacles: (string | undefined)[] = [];
  for (const share of HEIGHTS) {
    for (const { scroller } of scrollers) {
      const top = scroller === document.documentElement ? 0 : scroller.getBoundingClientRect().top;
      scroller.scrollBy({ top: spot()[1] - top - share * scroller.clientHeight, behavior: 'instant' });
    }
    obstacles.push(obstacleAt(element, spot()));
    if (!obstacles.at(-1)) break;
  }
  for (const { scroller, from } of scrollers) scroller.scrollTo({ top: from, behavior: 'instant' });
  return obstacles.at(-1) && obstacles[0];
}

/** Makes elements take presses. Returns the function that undoes it. */
function solidify(elements: readonly Element[]): () => void {
  const ghosts = elements.filter(
    (element): element is HTMLElement => getComputedStyle(element).pointerEvents === 'none',
  );
  for (const { style } of ghosts) style.pointerEvents = 'auto';
  return () => {
    for (const { style } of ghosts) style.pointerEvents = '';
  };
}

/** The controls and notices that a press would miss, wherever the player scrolls. */
export function coveredThings(shown: readonly Element[]): string[] {
  const all = new Set(shown);
  const controls = shown.filter((element) => element.matches(CONTROL));
  const notices = shown.filter((element) => element.matches(NOTICE)).flatMap((each) => facesOf(each, all));
  // These let presses through on purpose.
  const waiting = controls.filter((control) => control.matches('.early *, :disabled'));
  const undo = solidify([...notices, ...waiting]);
  const faults = [...new Set([...controls, ...notices])].flatMap((element) => {
    for (const spot of spotsOf(element)) {
      const obstacle = obstacleAfterScrolling(element, spot);
      if (obstacle) return [`${describe(element)} ${obstacle}`];
    }
    return [];
  });
  undo();
  return faults;
}

/** Any one tile of a map may lie under a panel, but some of the map must take a press. */
export function buriedMaps(shown: readonly Element[]): string[] {
  return shown
    .filter((element) => element.matches('[data-pans]'))
    .flatMap((map) => {
      const { left, top, width, height } = map.getBoundingClientRect();
      const obstacle = (across: number, down: number): string | undefined =>
        obstacleAt(map, [left + across * width, top + down * height]);
      const buried = GRID.every((down) => GRID.every((across) => obstacle(across, down)));
      const middle = document.elementFromPoint(left + width / 2, top + height / 2) ?? map;
      return buried ? [`no press reaches the map, and one at its middle hits ${describe(middle)}`] : [];
    });
}
