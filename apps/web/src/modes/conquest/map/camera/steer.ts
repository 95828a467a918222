import { usePreferences } from '../../../../settings/preferences.ts';
import { isAdjusting, isTyping } from '../../../../ui/KeyButton.tsx';
import { ARROWS } from '../arrows.ts';
import type { Camera } from './Camera.ts';

export const ZOOM_STEP = 1.25;
/** A press that strays less than this is still a click. */
const SLOP_PX = 6;
const PAN_PX = 160;
/** One notch of a wheel counts for this much at most, whatever unit the browser reports. */
const NOTCH = 40;
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

function dragByMouse(viewport: HTMLElement, camera: Camera, signal: AbortSignal): void {
  let grip: { x: number; y: number; dragging: boolean } | undefined;
  viewport.addEventListener(
    'pointerdown',
    ({ pointerType, pointerId, target, clientX, clientY }) => {
      grip = pointerType === 'mouse' ? { x: clientX, y: clientY, dragging: false } : undefined;
      // The click is for what was pressed, even if the press itself puts a button under the mouse.
      if (grip && target instanceof Element) target.setPointerCapture(pointerId);
    },
    { signal },
  );
  viewport.addEventListener(
    'pointermove',
    ({ buttons, pointerId, clientX, clientY }) => {
      if (buttons === 0) grip = undefined;
      if (!grip) return;
      const [x, y] = [grip.x - clientX, grip.y - clientY];
      if (!grip.dragging && Math.hypot(x, y) < SLOP_PX) return;
      // The click at the end of a drag then goes to the viewport, and gives no order.
      viewport.setPointerCapture(pointerId);
      grip = { x: clientX, y: clientY, dragging: true };
      camera.panBy(x, y, 'instant');
    },
    { signal },
  );
  viewport.addEventListener(
    'click',
    (event) => {
      if (grip?.dragging) event.stopPropagation();
      grip = undefined;
    },
    { signal, capture: true },
  );
}

function pinch(viewport: HTMLElement, camera: Camera, signal: AbortSignal): void {
  let last = { apart: 0, x: 0, y: 0 };
  const follow = ({ touches: [a, b], type }: TouchEvent): void => {
    if (!a || !b) return;
    const next = {
      apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
      x: (a.clientX + b.clientX) / 2,
      y: (a.clientY + b.clientY) / 2,
    };
    if (type === 'touchmove' && last.apart > 0) camera.zoomBy(next.apart / last.apart, next);
    last = next;
  };
  // Passive, so that one finger scrolls without waiting for the page. The style sheet turns the browser's pinch off.
  for (const type of ['touchstart', 'touchmove'] as const)
    viewport.addEventListener(type, follow, { passive: true, signal });
}

/** Lets the mouse, fingers and keys move a camera, until `signal` says to stop. */
export function steer(viewport: HTMLElement, camera: Camera, signal: AbortSignal): void {
  dragByMouse(viewport, camera, signal);
  pinch(viewport, camera, signal);
  for (const type of ['pointerdown', 'touchmove', 'wheel'])
    viewport.addEventListener(type, () => camera.hold(), { passive: true, signal });
  viewport.addEventListener(
    'wheel',
    (event) => {
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY) || event.shiftKey) return;
      event.preventDefault();
      const turned = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
      const notches = Math.max(-1, Math.min(1, turned / NOTCH));
      camera.zoomBy(ZOOM_STEP ** (-notches / 2), { x: event.clientX, y: event.clientY });
    },
    { passive: false, signal },
  );
  addEventListener(
    'keydown',
    (event) => {
      if (isTyping(event) || isAdjusting(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (viewport.closest('[inert]')) return;
      const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
      if (arrow || factor) camera.hold();
      if (arrow && event.shiftKey) {
        event.preventDefault();
        camera.panBy(arrow[0] * PAN_PX, arrow[1] * PAN_PX);
      } else if (factor && usePreferences.getState().hotkeys) camera.zoomBy(factor);
    },
    { signal },
  );
}
