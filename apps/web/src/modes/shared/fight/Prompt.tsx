import type { ReactNode } from 'react';
import type { Line } from './handPrompt.ts';
import styles from './Prompt.module.css';

/** A line between the field and the deck. Its room is kept, so that it covers and moves nothing. */
export function Prompt({ line, onDismiss }: { line: Line | undefined; onDismiss?: () => void }): ReactNode {
  return (
    <div className={styles.prompt}>
      <div className={styles.line} data-kind={line?.kind}>
        <p role="status">{line?.text}</p>
        {line?.kind === 'lesson' && onDismiss && (
          <button type="button" aria-label="No more prompts" title="No more prompts" onClick={onDismiss}>
            ×
          </button>
        )}
      </div>
    </div>
  );
}
