import { holderOf, overflowOfScreen, pageScrolls, SLACK_PX, scrolls } from './scrolling.ts';
import { describe, isFilled, textsOf } from './shown.ts';

const PANEL = 'button, .button, .panel, dialog, [data-drawer]';

/** A line's box is taller than its letters by about this many ems, above and below. */
const LEADING = 0.25;

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

function lettersOf(text: Text, fontSize: number): Box | undefined {
  const range = new Range();
  range.selectNode(text);
  const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
  const leading = Math.min(LEADING * fontSize, height / 4);
  return width > 0 ? { left, right, top: top + leading, bottom: bottom - leading } : undefined;
}

function widerThan(letters: Box, box: Box): boolean {
  return letters.left < box.left - SLACK_PX || letters.right > box.right + SLACK_PX;
}

function tallerThan(letters: Box, box: Box): boolean {
  return letters.top < box.top - SLACK_PX || letters.bottom > box.bottom + SLACK_PX;
}

/** The lowest that scrolling brings the top of the letters, and the highest that it brings their bottom. */
function scrolled(letters: Box, { scrollTop, scrollHeight, clientHeight }: Element, box: Box): Box {
  const range = scrollHeight - clientHeight;
  // A reversed column starts at its end, and counts back from there.
  const above = scrollTop < 0 ? range + scrollTop : scrollTop;
  return {
    ...letters,
    top: Math.min(letters.top + above, box.bottom),
    bottom: Math.max(letters.bottom - (range - above), box.top),
  };
}

function within(letters: Box, { left, right, top, bottom }: Box): Box {
  return {
    left: Math.min(Math.max(letters.left, left), right),
    right: Math.min(letters.right, right),
    top: Math.min(Math.max(letters.top, top), bottom),
    bottom: Math.min(letters.bottom, bottom),
  };
}

function isPanel(element: Element, style: CSSStyleDeclaration): boolean {
  return element.matches(PANEL) || (isFilled(style) && style.padding !== '0px' && element !== document.body);
}

/** What the audit asks of an element that holds text. */
interface Holder {
  readonly next: Element | null;
  /** An inline box clips nothing, and the screen has a check of its own. */
  readonly skipped: boolean;
  readonly panel: boolean;
  readonly floats: boolean;
  readonly clips: boolean;
}

function holderFrom(element: Element): Holder {
  const style = getComputedStyle(element);
  return {
    next: holderOf(element),
    skipped: ['inline', 'contents'].includes(style.display) || element === overflowOfScreen(),
    panel: isPanel(element, style),
    floats: ['absolute', 'fixed'].includes(style.position),
    clips: style.overflow !== 'visible',
  };
}

function offScreen(letters: Box, movesWithPage: boolean): string | undefined {
  const root = document.documentElement;
  const screen = { left: 0, right: root.clientWidth, top: 0, bottom: root.clientHeight };
  const best = movesWithPage && pageScrolls() ? scrolled(letters, root, screen) : letters;
  return widerThan(best, screen) || tallerThan(best, screen) ? 'runs off screen' : undefined;
}

/** Follows an element's letters out through each box that holds them. Many texts share the boxes in `known`. */
function cutOf(element: Element, start: Box, known: Map<Element, Holder>): string | undefined {
  const about = (holder: Element): Holder => {
    const facts = known.get(holder) ?? holderFrom(holder);
    known.set(holder, facts);
    return facts;
  };
  let letters = start;
  // A badge is put on the edge of its button on purpose.
  let inFlow = true;
  let holder: Element | null = element;
  for (; holder && holder !== document.documentElement; holder = about(holder).next) {
    const facts = about(holder);
    if (facts.skipped) continue;
    const panel = inFlow && facts.panel;
    inFlow &&= !facts.floats;
    if (!panel && !facts.clips) continue;
    const style = getComputedStyle(holder);
    const box = holder.getBoundingClientRect();
    if (scrolls(style.overflowY)) letters = scrolled(letters, holder, box);
    const wide = widerThan(letters, box);
    const tall = tallerThan(letters, box);
    if (!wide && !tall) continue;
    const clipped = (wide && style.overflowX !== 'visible') || (tall && style.overflowY !== 'visible');
    const ellipsis = tall ? style.webkitLineClamp !== 'none' : style.textOverflow === 'ellipsis';
    const place = holder === element ? 'its own box' : describe(holder);
    if (clipped && !ellipsis) return `is cut off by ${place}`;
    if (clipped && !element.closest('[title]:not([title=""])')) return 'ends in an ellipsis and has no title';
    if (clipped) letters = within(letters, box);
    else if (panel) return `runs out of ${place}`;
  }
  return offScreen(letters, holder !== null);
}

/** The texts that cannot be read whole, wherever the player scrolls. */
export function cutTexts(shown: readonly Element[]): string[] {
  const known = new Map<Element, Holder>();
  return shown.flatMap((element) => {
    for (const text of textsOf(element)) {
      const letters = lettersOf(text, parseFloat(getComputedStyle(element).fontSize));
      const cut = letters && cutOf(element, letters, known);
      if (cut) return [`the text of ${describe(element)} ${cut}`];
    }
    return [];
  });
}
