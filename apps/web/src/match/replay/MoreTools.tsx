import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { Icon } from '../../art/Icon.tsx';
import styles from './ReplayBar.module.css';

/** Tools that stand in the replay bar where it is wide, and else in a drawer behind one button. */
export function MoreTools({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape' || !open || document.querySelector(':modal')) return;
    setOpen(false);
    button.current?.focus();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        className={clsx('button', styles.moreTools)}
        aria-label="More replay tools"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onKeyDown={closeOnEscape}
      >
        <Icon name="more" />
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the key comes from the controls in it. */}
      <div className={styles.lesserTools} data-drawer={open || undefined} onKeyDown={closeOnEscape}>
        {children}
      </div>
    </>
  );
}
