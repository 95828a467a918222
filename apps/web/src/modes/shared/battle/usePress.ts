import { type ComponentProps, useRef } from 'react';
import type { Press } from './Chooser.ts';

/** The props of a button that acts as a finger lifts. The click of a tap would come some frames later. */
export function usePress(): (act: (press: Press) => void) => ComponentProps<'button'> {
  const tapped = useRef(false);
  return (act) => ({
    onClick: act,
    // A scroll cancels its pointer, so a finger that lifts has tapped.
    onPointerUp: ({ pointerType, isPrimary }) => {
      tapped.current = pointerType === 'touch' && isPrimary;
    },
    onTouchEnd: (event) => {
      const acts = tapped.current && event.cancelable;
      tapped.current = false;
      if (!acts) return;
      event.preventDefault();
      act(event);
    },
  });
}
