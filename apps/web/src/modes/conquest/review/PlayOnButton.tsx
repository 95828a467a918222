import { type ReactNode, useState } from 'react';
import { useSession } from '../../../match/session/useSession.ts';
import { PlayOnDialog } from './PlayOnDialog.tsx';

export function PlayOnButton({ turn, brief }: { turn: number; brief?: boolean }): ReactNode {
  const { player } = useSession();
  const [open, setOpen] = useState(false);
  const ask = (): void => {
    player.setRunning(false);
    setOpen(true);
  };
  return (
    <>
      <button type="button" className="button" aria-label="Play on from here" onClick={ask}>
        {brief ? 'Play on' : 'Play on from here'}
      </button>
      {open && <PlayOnDialog turn={turn} onClose={() => setOpen(false)} />}
    </>
  );
}
