import { type ComponentProps, type ReactNode, useState } from 'react';
import { ACTS, ActDialog } from './ActDialog.tsx';

export function ActButton(props: Omit<ComponentProps<typeof ActDialog>, 'onClose'>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {ACTS[props.draft.type].label}
      </button>
      {open && <ActDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
