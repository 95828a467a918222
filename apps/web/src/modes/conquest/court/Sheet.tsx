import { clsx } from 'clsx';
import { type ReactNode, type SubmitEvent, useEffect, useRef } from 'react';
import { Dialog } from '../../../ui/Dialog.tsx';
import styles from './Sheet.module.css';

/** The one thing that a sheet can do. */
interface Deed {
  readonly label: string;
  readonly disabled: boolean;
  readonly onDo: () => void;
}

interface Props {
  readonly title: string;
  readonly icon: ReactNode;
  /** Beside the title. */
  readonly aside?: ReactNode;
  readonly wide?: boolean;
  /** It stays in view, with the buttons. */
  readonly summary?: ReactNode;
  readonly deed?: Deed;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A panel over the map. It is a form, so the arrow keys choose in it and Enter does its deed. */
export function Sheet({ title, icon, aside, wide, summary, deed, onClose, children }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const first = (selector: string): HTMLElement | null | undefined => form.current?.querySelector(selector);
    (first(':checked') ?? first('[type="submit"]:enabled') ?? first('h2'))?.focus();
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!deed) return;
    deed.onDo();
    onClose();
  };
  return (
    <Dialog label={title} className={clsx(styles.sheet, wide && styles.wide)} onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        <div className={styles.sheetHead}>
          <h2 tabIndex={-1}>
            {icon} {title}
          </h2>
          {aside}
        </div>
        {children}
        <div className={styles.sheetFoot}>
          {summary && <div className={styles.summary}>{summary}</div>}
          <button type="button" className="button" onClick={onClose}>
            Close
          </button>
          {deed && (
            <button type="submit" className="button main" disabled={deed.disabled}>
              {deed.label}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
