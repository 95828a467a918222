import type { ComponentProps } from 'react';

/** The handlers that tell when a mouse or the keyboard's focus is on a button. A finger points at nothing. */
export function weighing<At>(point: (at: At | undefined) => void, at: At): ComponentProps<'button'> {
  return {
    // A mouse that only rests where a button appears has not chosen to point at it.
    onPointerMove: ({ pointerType, buttons }) => pointerType === 'mouse' && buttons === 0 && point(at),
    onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && point(undefined),
    onFocus: ({ target }) => target.matches(':focus-visible') && point(at),
    onBlur: () => point(undefined),
  };
}
