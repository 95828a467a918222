import { type ReactNode, useState } from 'react';
import { ArmedButton } from './ArmedButton.tsx';
import { Dialog } from './Dialog.tsx';

/** Something that cannot be taken back. */
export interface Confirmable {
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
}

export function ConfirmDialog({
  label,
  question,
  onConfirm,
  onClose,
}: Confirmable & { onClose: () => void }): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog label={question} onClose={onClose}>
      <h2>{question}</h2>
      <div className="row">
        <button type="button" className="button" onClick={onClose}>
          Not yet
        </button>
        <ArmedButton asked className="button main" onClick={confirm}>
          {label}
        </ArmedButton>
      </div>
    </Dialog>
  );
}

/** A button that asks first. */
export function ConfirmButton({
  className,
  ...action
}: Confirmable & { className: string | undefined }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setAsking(true)}>
        {action.label}
      </button>
      {asking && <ConfirmDialog {...action} onClose={() => setAsking(false)} />}
    </>
  );
}
