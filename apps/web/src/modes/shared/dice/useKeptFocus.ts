import { type ComponentProps, useEffect, useRef } from 'react';

/** The props of a box in which the keyboard's focus goes to the first `fallback` when its control is taken away. */
export function useKeptFocus(fallback: string): Pick<ComponentProps<'div'>, 'ref' | 'onFocusCapture'> {
  const box = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    const next = box.current?.querySelector<HTMLElement>(fallback);
    if (!next) return;
    focused.current = null;
    if (document.activeElement === document.body) next.focus({ preventScroll: true });
  });
  return {
    ref: box,
    onFocusCapture: ({ target }) => {
      focused.current = target.matches(':focus-visible') ? target : null;
    },
  };
}
