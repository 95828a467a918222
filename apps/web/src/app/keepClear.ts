import { clearSpot, harmOf, type Obstacle } from './clearSpot.ts';

const CONTROLS = 'button, a, input, select, summary, label';
const NOTICES = '[role="alert"], [role="status"], [aria-live="assertive"]';
const READING = '.panel, h1, h2, p';
/** The map can be panned clear, and a toast makes way by itself. */
const IGNORED = '[data-pans] *, .unseen, .unseen *, [inert] *, [data-makes-way], [data-makes-way] *';

/** A sliver of a control outweighs any amount of reading. */
const CONTROL_HARM = 1e6;

function obstaclesTo(float: HTMLElement, selector: string, harm: number): Obstacle[] {
  return [...document.querySelectorAll(`:is(${selector}):not(${IGNORED})`)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const shown = width > 1 && height > 1 && y < innerHeight && y + height > 0;
    return shown && !float.contains(element) ? { x, y, width, height, harm } : [];
  });
}

/** With `stays`, it keeps a place that still covers no control. */
function place(float: HTMLElement, stays: boolean): void {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = float;
  const controls = obstaclesTo(float, `${CONTROLS}, ${NOTICES}`, CONTROL_HARM);
  if (stays && harmOf({ x, y, width, height }, controls) === 0) return;
  const screen = { width: document.documentElement.clientWidth, height: innerHeight };
  const underBar = Math.max(0, document.querySelector('header')?.getBoundingClientRect().bottom ?? 0);
  const wished = { x: (screen.width - width) / 2, y: underBar, width, height };
  const spot = clearSpot(wished, screen, [...controls, ...obstaclesTo(float, READING, 1)]);
  Object.assign(float.style, { left: `${spot.x}px`, top: `${spot.y}px` });
}

/** A `ref` for what floats over any screen. It moves nothing, and takes a place where it covers no control or notice. */
export function keepClear(float: HTMLElement | null): (() => void) | undefined {
  if (!float) return undefined;
  let frame = 0;
  let placedFor = '';
  const check = (): void => {
    const { childElementCount, offsetWidth, offsetHeight } = float;
    const layout = [location.pathname, innerWidth, innerHeight, offsetWidth, offsetHeight].join();
    if (childElementCount > 0) place(float, layout === placedFor);
    placedFor = layout;
  };
  const checkSoon = (): void => {
    cancelAnimationFrame(frame);
    if (float.childElementCount > 0) frame = requestAnimationFrame(check);
  };
  const listening = new AbortController();
  for (const event of ['resize', 'scrollend', 'animationend'])
    addEventListener(event, checkSoon, { capture: true, signal: listening.signal });
  const changes = new MutationObserver(checkSoon);
  changes.observe(document.body, { childList: true, subtree: true });
  const sizes = new ResizeObserver(check);
  for (const element of [float, document.body]) sizes.observe(element);
  return () => {
    cancelAnimationFrame(frame);
    listening.abort();
    changes.disconnect();
    sizes.disconnect();
  };
}
