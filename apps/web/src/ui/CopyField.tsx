import { type ReactNode, useRef, useState } from 'react';
import styles from './CopyField.module.css';

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain http, which is how a friend on the LAN comes.
    if (document.execCommand('copy')) setCopied(value);
  };
  return (
    <div className={styles.copyField}>
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={label}
        value={value}
        onFocus={({ target }) => target.select()}
      />
      <button type="button" className="button main" onClick={copy}>
        {copied === value ? 'Copied' : 'Copy link'}
      </button>
    </div>
  );
}
