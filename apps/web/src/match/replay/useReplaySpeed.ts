import { useEffect } from 'react';
import { useStore } from 'zustand';
import { hurryStyles } from '../../settings/tempo.ts';
import { speedOnScreen } from '../session/ReplayPlayer.ts';
import { useSession } from '../session/useSession.ts';

/** Tells the style sheets how fast the replay on screen runs. */
export function useReplaySpeed(): void {
  const speed = useStore(useSession().player.store, speedOnScreen);
  useEffect(() => hurryStyles(speed), [speed]);
}
