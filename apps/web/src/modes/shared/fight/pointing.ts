import type { ComponentProps } from 'react';
import type { Choice } from '../dice/choice.ts';
import type { Hand } from './useHand.ts';

/** The handlers that preview a part of a spend, while a mouse or the keyboard's focus is on its button. */
export function pointing({ point }: Hand, at: Choice): ComponentProps<'button'> {
  return {
    // A finger that rests on a card previews it too. On a monster it would count as having seen the result.
    onPointerEnter: ({ pointerType }) => (pointerType === 'mouse' || at.action) && point(at),
    onPointerLeave: () => point(undefined),
    onFocus: ({ target }) => target.matches(':focus-visible') && point(at),
    onBlur: () => point(undefined),
  };
}
