import { type ReactNode, useState } from 'react';
import { useBlocked } from '../../api/moderationQueries.ts';
import { PlayerDialog } from '../../ui/civil/PlayerDialog.tsx';
import { UnblockButton } from '../../ui/civil/UnblockButton.tsx';

export function BlockOrReport({ handle }: { handle: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const blocked = useBlocked().data?.find(({ name, account }) => account && name === handle);
  return (
    <>
      {blocked && <UnblockButton player={blocked} />}
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Report or block
      </button>
      {open && <PlayerDialog name={handle} whom={{ handle }} onClose={() => setOpen(false)} />}
    </>
  );
}
