import { describe } from './shown.ts';

/** Browsers round the sizes of what scrolls. */
export const SLACK_PX = 1.5;

export function scrolls(overflow: string): boolean {
  return overflow === 'auto' || overflow === 'scroll';
}

/** The screen takes the overflow of the root, or else that of the body. */
export function overflowOfScreen(): Element {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === 'visible' ? document.body : root;
}

export function pageScrolls(): boolean {
  return !['hidden', 'clip'].includes(getComputedStyle(overflowOfScreen()).overflowY);
}

/** The element whose box places and clips this one. There is none for what is fixed to the screen. */
export function holderOf(element: Element): Element | null {
  const { position } = getComputedStyle(element);
  if (element.matches(':modal, :popover-open') || !(element instanceof HTMLElement))
    return element instanceof HTMLElement ? null : element.parentElement;
  if (position !== 'fixed' && position !== 'absolute') return element.parentElement;
  const holder = element.offsetParent;
  return holder === document.body && position === 'fixed' ? null : holder;
}

/** What a player can scroll to move the element up or down, from the inside out. */
export function scrollersOf(element: Element): Element[] {
  const holder = holderOf(element);
  if (!holder) return [];
  if (holder === document.documentElement) return pageScrolls() ? [holder] : [];
  const own = holder !== overflowOfScreen() && scrolls(getComputedStyle(holder).overflowY);
  return [...(own ? [holder] : []), ...scrollersOf(holder)];
}

function widestIn(scroller: Element, shown: readonly Element[]): Element {
  const reach = (element: Element): number => element.getBoundingClientRect().right;
  return shown
    .filter((element) => scroller.contains(element))
    .reduce((widest, element) => (reach(element) > reach(widest) ? element : widest), scroller);
}

export function sidewaysScrolls(shown: readonly Element[]): string[] {
  const root = document.documentElement;
  const scrollers = shown.filter(
    (element) => scrolls(getComputedStyle(element).overflowX) && !element.matches('[data-pans]'),
  );
  return [root, ...scrollers]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + SLACK_PX)
    .map((scroller) => {
      const widest = widestIn(scroller, shown);
      const cause = widest === scroller ? '' : `, as far as ${describe(widest)}`;
      return `${scroller === root ? 'the page' : describe(scroller)} scrolls sideways${cause}`;
    });
}
