/** The map pans, so any part of it can be brought into view. */
const EXEMPT = '[inert], .unseen, [data-pans] *, option';

/** The elements that a player can see, at least by scrolling. Behind a modal dialog there are none. */
export function shownElements(): Element[] {
  const shown: Element[] = [];
  const add = (element: Element): void => {
    if (element.matches(EXEMPT)) return;
    const { display, opacity, clipPath } = getComputedStyle(element);
    if (display === 'none' || opacity === '0' || clipPath === 'inset(50%)') return;
    if (display === 'contents' || element.checkVisibility({ visibilityProperty: true })) shown.push(element);
    for (const child of element.children) add(child);
  };
  add([...document.querySelectorAll(':modal')].at(-1) ?? document.body);
  return shown;
}

export function textsOf(element: Element): Text[] {
  const texts: Text[] = [];
  // Several times quicker than spreading `childNodes`, and it is asked of every element.
  for (let node = element.firstChild; node; node = node.nextSibling)
    if (node instanceof Text && /\S/.test(node.data)) texts.push(node);
  return texts;
}

export function isFilled({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
}

/** Enough to find it by: `button.main “End turn”`. */
export function describe(element: Element): string {
  const classes = [...element.classList];
  const known = classes.find((name) => name.includes('_')) ?? classes.at(-1);
  const words = (element.ariaLabel ?? element.textContent).trim().replace(/W{4,}/g, 'WW…');
  return `${element.localName}${known ? `.${known}` : ''}${words && ` “${words.slice(0, 30)}”`}`;
}
