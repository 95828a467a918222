import { type ReactNode, useRef, useState } from 'react';
import styles from './CopyField.module.css';

interface Props {
  readonly label: string;
  /** It may have several lines. */
  readonly value: string;
  /** The button's words. */
  readonly call?: string;
  /** The screen has another main button. */
  readonly quiet?: boolean;
  /** With it, all but the button is folded away behind these words. */
  readonly summary?: string;
  /** What is said under the field. */
  readonly children?: ReactNode;
}

export function CopyField({ label, value, call = 'Copy link', quiet, summary, children }: Props): ReactNode {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    // Only a field that shows can be selected.
    field.current?.closest('details')?.toggleAttribute('open', true);
    field.current?.select();
    // `navigator.clipboard` is missing over plain http, which is how a friend on the LAN comes.
    if (document.execCommand('copy')) setCopied(value);
  };
  const rows = value.split('\n').length;
  const common = {
    ref: field,
    readOnly: true,
    'aria-label': label,
    value,
    onFocus: () => field.current?.select(),
  };
  const shown = (
    <div className="stack">
      {rows > 1 ? <textarea {...common} rows={rows} /> : <input {...common} type="text" />}
      {children}
    </div>
  );
  return (
    <div className={styles.copyField}>
      <button type="button" className={quiet ? 'button' : 'button main'} onClick={copy}>
        {copied === value ? 'Copied' : call}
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
