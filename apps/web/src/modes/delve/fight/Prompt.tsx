import type { ReactNode } from 'react';
import styles from './Prompt.module.css';

interface Props {
  readonly text: string | undefined;
  readonly kind: 'warning' | 'lesson' | 'plain';
  readonly onDismiss: () => void;
}

/** A line between the field and the deck. Its room is kept, so that it covers and moves nothing. */
export function Prompt({ text, kind, onDismiss }: Props): ReactNode {
  return (
    <div className={styles.prompt}>
      <div className={styles.line} data-kind={text && kind}>
        <p role="status">{text}</p>
        {text && kind === 'lesson' && (
          <button type="button" aria-label="No more prompts" title="No more prompts" onClick={onDismiss}>
            ×
          </button>
        )}
      </div>
    </div>
  );
}
