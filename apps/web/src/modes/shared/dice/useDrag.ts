import type { ActionId } from '@lairlands/core/fight';
import { type ComponentProps, type PointerEvent, useRef } from 'react';
import type { Choice } from './choice.ts';

/** What a die that is being dragged tells of. */
export interface Dragging {
  lift(): void;
  /** It has come over something else, or over nothing. */
  pass(over: Choice | undefined): void;
  drop(over: Choice | undefined): void;
  tap(): void;
}

/** A press that moves less than this is a tap. */
const SLACK_PX = 8;

/** A die can be dropped on whatever has `data-action` or `data-who`. */
function choiceAt({ clientX, clientY }: PointerEvent): Choice | undefined {
  for (const element of document.elementsFromPoint(clientX, clientY)) {
    const { action, who } = element instanceof HTMLElement ? element.dataset : {};
    if (action) return { action: action as ActionId };
    if (who) return { target: who === 'hero' ? who : Number(who) };
  }
  return undefined;
}

/** The handlers of a button that can be dragged as well as pressed. */
export function useDrag(dragging: Dragging): ComponentProps<'button'> {
  const grip = useRef<{ x: number; y: number; lifted: boolean; over?: string }>(undefined);
  const dragged = useRef(false);
  const letGo = (event: PointerEvent<HTMLElement>, over: Choice | undefined): void => {
    const lifted = grip.current?.lifted;
    grip.current = undefined;
    if (!lifted) return;
    event.currentTarget.style.translate = '';
    dragged.current = true;
    dragging.drop(over);
  };
  return {
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      dragged.current = false;
      grip.current = { x: event.clientX, y: event.clientY, lifted: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => {
      const held = grip.current;
      if (!held) return;
      const [across, down] = [event.clientX - held.x, event.clientY - held.y];
      if (!held.lifted && Math.hypot(across, down) < SLACK_PX) return;
      if (!held.lifted) dragging.lift();
      held.lifted = true;
      event.currentTarget.style.translate = `${across}px ${down}px`;
      const over = choiceAt(event);
      if (JSON.stringify(over) !== held.over) dragging.pass(over);
      held.over = JSON.stringify(over);
    },
    onPointerUp: (event) => letGo(event, choiceAt(event)),
    onPointerCancel: (event) => letGo(event, undefined),
    // A drag with a mouse ends in a click, which is no tap. A click by key has no `detail`.
    onClick: ({ detail }) => (detail === 0 || !dragged.current) && dragging.tap(),
  };
}
