import { type ReactNode, useEffect, useRef, useState } from 'react';
import './frame.css';

interface Props {
  readonly label: string;
  readonly className?: string;
  /** Without it the dialog stays until its owner takes it away. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

export function Dialog({ label, className = '', onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  return (
    <dialog ref={dialog} className={`dialog panel ${className}`} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}

/** A button for what cannot be taken back, which asks first. */
export function ConfirmButton(props: {
  label: string;
  question: string;
  className: string;
  onConfirm: () => void;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    props.onConfirm();
  };
  return (
    <>
      <button type="button" className={props.className} onClick={() => setAsking(true)}>
        {props.label}
      </button>
      {asking && (
        <Dialog label={props.question} onClose={close}>
          <h2>{props.question}</h2>
          <div className="row">
            <button type="button" className="button" onClick={close}>
              Not yet
            </button>
            <button type="button" className="button main" onClick={confirm}>
              {props.label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
