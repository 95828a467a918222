import type { ReactNode } from 'react';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

export function LinkDialog({
  title,
  link,
  onClose,
}: {
  title: string;
  link: string;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog label={title} onClose={onClose}>
      <h2>{title}</h2>
      <CopyField label="Link" value={link} />
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
