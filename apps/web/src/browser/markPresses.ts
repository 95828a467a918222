/** Long enough for the click to come first, which would otherwise wait for a frame of its own. */
const LINGER_MS = 120;

/** Gives a control `data-pressed` from the instant that it is touched. On a phone `:active` comes late. */
export function markPresses(): void {
  let pressed: Element | null | undefined;
  const press = ({ target }: Event): void => {
    pressed?.removeAttribute('data-pressed');
    pressed = target instanceof Element ? target.closest('button:enabled, a, label') : undefined;
    pressed?.setAttribute('data-pressed', '');
  };
  const lift = (): void => {
    const lifted = pressed;
    setTimeout(() => lifted?.removeAttribute('data-pressed'), LINGER_MS);
  };
  addEventListener('pointerdown', press);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, lift);
}
