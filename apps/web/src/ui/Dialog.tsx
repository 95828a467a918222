import { clsx } from 'clsx';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { isWriting } from '../browser/typing.ts';
import { useBare } from './bare.ts';
import styles from './Dialog.module.css';
import { useArming } from './useArming.ts';

interface Props {
  readonly label: string;
  readonly className?: string;
  /** Without it the dialog stays until its owner takes it away. */
  readonly onClose?: () => void;
  /** The match opened it, so the player's hands may be busy with something else. */
  readonly unasked?: boolean;
  readonly children: ReactNode;
}

export function Dialog({ label, className, onClose, unasked = false, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { armed } = useArming();
  const bare = useBare();
  const early = unasked && !armed;
  useEffect(() => {
    const opener = document.activeElement;
    // A browser gives the focus back when a dialog is closed, but not when it is taken away.
    return () => {
      if (!unasked && opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, [unasked]);
  useEffect(() => {
    if (!dialog.current || dialog.current.open) return;
    // Opened in this way, it leaves the focus where it is and the page in use, and is inert if the page is.
    if (bare || (unasked && isWriting())) dialog.current.open = true;
    else dialog.current.showModal();
  }, [unasked, bare]);
  useEffect(() => {
    // Escape closes only a modal dialog by itself.
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && onClose && !isWriting() && !document.querySelector(':modal'))
        dialog.current?.close();
    };
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [onClose]);
  const refuse = (event: MouseEvent): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <dialog
      ref={dialog}
      className={clsx(styles.dialog, 'panel', early && 'early', className)}
      aria-label={label}
      // React hands it the closing of a dialog within it, too.
      onClose={({ target }) => target === dialog.current && onClose?.()}
      onClickCapture={early ? refuse : undefined}
    >
      {children}
    </dialog>
  );
}
