/** The map pans, so any part of it can be brought into view. */
const EXEMPT = '[inert], .unseen, [data-pans] *, option';

function isExempt(element: Element): boolean {
  if (element.matches(EXEMPT)) return true;
  const { display, opacity, clipPath } = getComputedStyle(element);
  return display === 'none' || opacity === '0' || clipPath === 'inset(50%)';
}

/** The elements that a player can see, at least by scrolling. Behind a modal dialog there are none. */
export function shownElements(): Element[] {
  const shown: Element[] = [];
  const add = (element: Element): void => {
    if (isExempt(element)) return;
    const boxless = getComputedStyle(element).display === 'contents';
    if (boxless || element.checkVisibility({ visibilityProperty: true })) shown.push(element);
    for (const child of element.children) add(child);
  };
  add([...document.querySelectorAll(':modal')].at(-1) ?? document.body);
  return shown;
}

export function textsOf(element: Element): Text[] {
  return [...element.childNodes].filter((node): node is Text => node instanceof Text && /\S/.test(node.data));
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
