import { useEffect } from 'react';
import { useStore } from 'zustand';
import { speedOnScreen } from '../session/ReplayPlayer.ts';
import { useSession } from '../session/useSession.ts';

/** Tells the style sheets how fast the replay on screen runs. */
export function useReplaySpeed(): void {
  const speed = useStore(useSession().player.store, speedOnScreen);
  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--replay-speed', String(speed));
    return () => void style.removeProperty('--replay-speed');
  }, [speed]);
}
