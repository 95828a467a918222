import { clsx } from 'clsx';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import styles from './Drawer.module.css';

export interface DrawerControl {
  readonly open: boolean;
  readonly setOpen: (open: boolean) => void;
}

interface Props {
  readonly title: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Slides up from the desk. The match goes on behind it, and the focus goes back to what opened it. */
export function Drawer({ title, className, onClose, children }: Props): ReactNode {
  const drawer = useRef<HTMLElement>(null);
  const close = (): void => {
    const opener = drawer.current?.previousElementSibling;
    if (opener instanceof HTMLElement && drawer.current?.contains(document.activeElement)) opener.focus();
    onClose();
  };
  const closeOnEscape = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === 'Escape' && !document.querySelector(':modal')) close();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => closeOnEscape(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <section ref={drawer} className={clsx(styles.drawer, 'panel', className)} aria-label={title} data-drawer>
      <header>
        <h2>{title}</h2>
        <button type="button" aria-label="Close" onClick={close} data-controls>
          ×
        </button>
      </header>
      {children}
    </section>
  );
}
