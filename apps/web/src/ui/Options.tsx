import { type ReactNode, useState } from 'react';
import { Dialog } from './Dialog.tsx';
import { KeyButton } from './KeyButton.tsx';
import { lazyComponent } from './lazyComponent.tsx';

const OptionsForm = lazyComponent(async () => (await import('./OptionsForm.tsx')).OptionsForm);

export function Options({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <KeyButton hotkey="?" onClick={() => setOpen(true)}>
        {children}
      </KeyButton>
      {open && (
        <Dialog label="Options and keys" onClose={() => setOpen(false)}>
          <h2>Options and keys</h2>
          <OptionsForm />
          <button type="button" className="button" onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
