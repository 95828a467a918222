import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { hotkeyOf } from '../browser/hotkeyOf.ts';
import { isComposing, isWriting } from '../browser/typing.ts';
import { usePreferences } from '../settings/preferences.ts';
import styles from './KeyButton.module.css';

/** Whether a key belongs to a field or a dialog, rather than to the game. */
export function isTyping(event: KeyboardEvent): boolean {
  return isWriting() || isComposing(event) || document.querySelector('dialog[open]') !== null;
}

/** Whether the arrow keys belong to a control. */
export function isAdjusting({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === 'range';
}

/** A button that its letter or digit presses too. */
export function KeyButton({
  hotkey,
  children,
  ...props
}: ComponentProps<'button'> & { hotkey: string | undefined }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  // The key works from the moment that the button is there.
  useLayoutEffect(() => {
    if (!hotkey) return undefined;
    const press = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      if (hotkeyOf(event) !== hotkey || !(usePreferences.getState().hotkeys || hotkey === '?')) return;
      if (!button.current?.closest('[inert]')) button.current?.click();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [hotkey]);
  return (
    <button type="button" ref={button} aria-keyshortcuts={hotkey} {...props}>
      {children}
      {hotkey && (
        <span className={styles.hotkey} data-hotkey translate="no" aria-hidden="true">
          {hotkey}
        </span>
      )}
    </button>
  );
}
