import type { ReactNode } from 'react';
import type { Reply } from '../../api/reply.ts';
import { Dialog } from '../Dialog.tsx';
import { useSubmit } from '../useSubmit.ts';
import styles from './civil.module.css';

interface Props {
  readonly title: string;
  /** The label of the button that sends it. */
  readonly verb: string;
  readonly send: () => Promise<Reply<unknown>>;
  readonly onDone: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before something is sent, and stays open with the server's reason if that is refused. */
export function FormDialog({ title, verb, send, onDone, onClose, children }: Props): ReactNode {
  const { busy, problem, handlers } = useSubmit(async () => {
    const answer = await send();
    if (answer.ok) {
      onClose();
      onDone();
    }
    return answer;
  });
  return (
    <Dialog label={title} onClose={onClose}>
      <h2>{title}</h2>
      <form className={styles.civilForm} {...handlers}>
        {children}
        <small className="problem" role="alert">
          {problem}
        </small>
        <div className="row">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button main" aria-disabled={busy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface FieldProps {
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Field({ label, hint, value, onChange }: FieldProps): ReactNode {
  return (
    <label className={styles.field}>
      <span>
        {label} <small className="muted">{hint}</small>
      </span>
      <input type="text" autoComplete="off" value={value} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

/** Somebody's own words. */
export function Quote({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <blockquote className={styles.quote}>
        <bdi>{children}</bdi>
      </blockquote>
    )
  );
}
