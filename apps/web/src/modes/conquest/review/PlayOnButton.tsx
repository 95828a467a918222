import { type ReactNode, useState } from 'react';
import { useSession } from '../../../match/session/useSession.ts';
import { PlayOnDialog } from './PlayOnDialog.tsx';

export function PlayOnButton({ turn }: { turn: number }): ReactNode {
  const { player } = useSession();
  const [open, setOpen] = useState(false);
  const ask = (): void => {
    player.setRunning(false);
    setOpen(true);
  };
  return (
    <>
      <button type="button" className="button" onClick={ask}>
        Play on from here
      </button>
      {open && <PlayOnDialog turn={turn} onClose={() => setOpen(false)} />}
    </>
  );
}
