import { type ComponentProps, useState } from 'react';

export interface Pointing<At> {
  /** What a mouse or the keyboard's focus is on. A finger points at nothing. */
  readonly pointed: At | undefined;
  point(at: At | undefined): void;
  /** The handlers of the button that stands for something. */
  handlersOf(at: At): ComponentProps<'button'>;
}

/** What is pointed at is forgotten when the `moment` changes, until the mouse moves again. */
export function usePointed<At>(moment: string): Pointing<At> {
  const [last, setLast] = useState<{ key: string; moment: string; at: At }>();
  const keyOf = (at: At): string => JSON.stringify([moment, at]);
  const point = (at: At | undefined): void =>
    setLast((was) =>
      at === undefined ? undefined : was?.key === keyOf(at) ? was : { key: keyOf(at), moment, at },
    );
  // A click on one button takes the focus from another, which must not end the pointing at the first.
  const leave = (at: At): void => setLast((was) => (was?.key === keyOf(at) ? undefined : was));
  return {
    pointed: last?.moment === moment ? last.at : undefined,
    point,
    handlersOf: (at) => ({
      onPointerMove: ({ pointerType, buttons }) => pointerType === 'mouse' && buttons === 0 && point(at),
      onPointerLeave: () => leave(at),
      onFocus: ({ target }) => target.matches(':focus-visible') && point(at),
      onBlur: () => leave(at),
    }),
  };
}
