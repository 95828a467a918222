import type { Answer } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { useSubmit } from '../../ui/useSubmit.ts';
import styles from './Form.module.css';

interface FormProps {
  /** The words on its button. */
  readonly call: string;
  /** `typed` gives the value of the field with a name. A refusal is shown, and the fields keep their text. */
  readonly send: (typed: (name: string) => string) => Promise<Answer>;
  /** Beside the button. */
  readonly other?: ReactNode;
  readonly children: ReactNode;
}

/** Its fields are read when it is sent, so it does not matter how a password manager fills them. */
export function Form({ call, send, other, children }: FormProps): ReactNode {
  const { busy, problem, handlers } = useSubmit((values) => send((name) => String(values.get(name) ?? '')));
  return (
    <form method="post" className={styles.form} {...handlers}>
      {children}
      <p className="problem" role="alert">
        {problem}
      </p>
      <div className={styles.calls}>
        <button type="submit" className="button main" aria-disabled={busy || undefined}>
          <span className={clsx(busy && 'waiting')}>{call}</span>
        </button>
        {other}
      </div>
    </form>
  );
}

interface FieldProps extends ComponentProps<'input'> {
  readonly label: string;
  readonly hint?: string;
  /** It is hidden until the player asks to see it. */
  readonly secret?: boolean;
}

export function Field({ label, hint, secret, ...input }: FieldProps): ReactNode {
  const id = useId();
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.entry}>
        <input
          id={id}
          type={secret && !shown ? 'password' : 'text'}
          required
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          aria-describedby={hint && `${id}-hint`}
          {...input}
        />
        {secret && (
          <button type="button" className="link" aria-controls={id} onClick={() => setShown(!shown)}>
            {shown ? 'Hide' : 'Show'}
            <span className="unseen"> {label.toLowerCase()}</span>
          </button>
        )}
      </div>
      {hint && (
        <small id={`${id}-hint`} className="muted">
          {hint}
        </small>
      )}
    </div>
  );
}
