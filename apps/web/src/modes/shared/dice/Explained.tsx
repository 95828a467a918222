import { clsx } from 'clsx';
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import styles from './Explained.module.css';

interface Props extends ComponentProps<'button'> {
  readonly heading: string;
  readonly explanation: ReactNode;
}

const MARGIN_PX = 6;

/** Over the button if there is room, or else under it, and always on screen. */
function place(tip: HTMLElement, button: HTMLElement): void {
  const { left, width, top, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (wanted: number, room: number): string =>
    `${Math.max(MARGIN_PX, Math.min(wanted, room - MARGIN_PX))}px`;
  const over = top - tip.offsetHeight - MARGIN_PX;
  tip.style.left = within(left + (width - tip.offsetWidth) / 2, clientWidth - tip.offsetWidth);
  tip.style.top = within(over >= MARGIN_PX ? over : bottom + MARGIN_PX, clientHeight - tip.offsetHeight);
}

/** A button that says what it stands for when it is pointed at, tapped or reached by the keyboard. */
export function Explained({ heading, explanation, children, ...props }: Props): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const tip = useRef<HTMLDivElement>(null);
  const [openedBy, setOpenedBy] = useState<'pointing' | 'press'>();
  const open = openedBy !== undefined;
  useLayoutEffect(() => {
    const [shown, anchor] = [tip.current, button.current];
    if (!shown || !anchor) return undefined;
    if (!shown.matches(':popover-open')) shown.showPopover();
    const follow = (): void => place(shown, anchor);
    follow();
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  });
  useEffect(() => {
    if (!open) return undefined;
    const close = (event: Event): void => {
      const inside = event.target instanceof Node && button.current?.contains(event.target);
      if (event instanceof KeyboardEvent ? event.key === 'Escape' : !inside) setOpenedBy(undefined);
    };
    const types = ['pointerdown', 'keydown', 'scroll'];
    for (const type of types) addEventListener(type, close);
    return () => {
      for (const type of types) removeEventListener(type, close);
    };
  }, [open]);
  return (
    <>
      <button
        type="button"
        ref={button}
        aria-describedby={open ? id : undefined}
        onPointerEnter={({ pointerType, buttons }) =>
          pointerType === 'mouse' && buttons === 0 && setOpenedBy('pointing')
        }
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setOpenedBy(undefined)}
        onFocus={({ target }) => target.matches(':focus-visible') && setOpenedBy('pointing')}
        onBlur={() => setOpenedBy(undefined)}
        onClick={() => setOpenedBy(openedBy === 'press' ? undefined : 'press')}
        {...props}
      >
        {children}
      </button>
      {open && (
        <div ref={tip} id={id} role="tooltip" popover="manual" className={clsx(styles.tip, 'panel')}>
          <b className="display">{heading}</b>
          {explanation}
        </div>
      )}
    </>
  );
}
