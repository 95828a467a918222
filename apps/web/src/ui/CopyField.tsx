import { type ReactNode, useRef, useState } from 'react';
import styles from './CopyField.module.css';

interface Props {
  readonly label: string;
  readonly value: string;
  /** With it, all but the button is folded away behind these words. */
  readonly summary?: string;
  /** What is said under the field. */
  readonly children?: ReactNode;
}

export function CopyField({ label, value, summary, children }: Props): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    // Only a field that shows can be selected.
    field.current?.closest('details')?.toggleAttribute('open', true);
    field.current?.select();
    // `navigator.clipboard` is missing over plain http, which is how a friend on the LAN comes.
    if (document.execCommand('copy')) setCopied(value);
  };
  const shown = (
    <div className="stack">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={label}
        value={value}
        onFocus={({ target }) => target.select()}
      />
      {children}
    </div>
  );
  return (
    <div className={styles.copyField}>
      <button type="button" className="button main" onClick={copy}>
        {copied === value ? 'Copied' : 'Copy link'}
      </button>
      {summary ? (
        <details>
          <summary>{summary}</summary>
          {shown}
        </details>
      ) : (
        shown
      )}
    </div>
  );
}
