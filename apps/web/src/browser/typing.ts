/** The inputs that are pressed or dragged. Every other kind is typed in. */
const UNTYPED = ['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit'];
/** A gap between keys that is longer than this ends a run of typing. */
const PAUSE_MS = 2000;
/** What Safari calls the key that ends a composition, which it sends after the end. */
const IME_KEY_CODE = 229;

/** The last key of a run of typing, and the field in which the run began. */
let run: { readonly field: Element; readonly at: number } | undefined;

function isField(target: EventTarget | null): target is HTMLElement {
  if (target instanceof HTMLInputElement) return !UNTYPED.includes(target.type);
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('textarea, select'));
}

/** The field that was taken away under a typist who has not yet noticed. */
function lostField(): Element | undefined {
  return run && !run.field.isConnected && Date.now() - run.at < PAUSE_MS ? run.field : undefined;
}

/** Whether the next key is meant as text. Then it is no shortcut, and nothing may take the focus. */
export function isWriting(): boolean {
  return isField(document.activeElement) || lostField() !== undefined;
}

/** Whether a key belongs to an input method, as the Escape that drops a half-made character does. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === IME_KEY_CODE;
}

export function followTyping(): void {
  const note = (event: Event): void => {
    const leaves = event instanceof KeyboardEvent && ['Escape', 'Tab'].includes(event.key);
    const field = isField(event.target) ? event.target : lostField();
    run = field && !leaves ? { field, at: Date.now() } : undefined;
  };
  const end = (): void => {
    run = undefined;
  };
  addEventListener('keydown', note, { capture: true });
  addEventListener('input', note, { capture: true });
  addEventListener('pointerdown', end, { capture: true });
}
