/** A `ref` for a stage's heading. The control that led here is gone, so the keyboard and a screen reader go on from it. */
export function takeFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}
