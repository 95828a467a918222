import type { MatchEvent } from '@lairlands/core';
import { useStore } from 'zustand';
import { useSession, useShown } from '../../match/session/useSession.ts';

/** The door or offer that is about to be taken: in the frame that shows it, or at a moment of a replay. */
export function useChoice(): MatchEvent<'delve'> | undefined {
  const { loader, player } = useSession();
  const coming = useShown((shown) => shown.coming);
  const told = useShown((shown) => shown.viewerState.chronicle.length);
  const lookingBack = useStore(player.store, ({ at }) => at !== undefined);
  const next = useStore(loader.store, ({ replay }) => replay?.events[told]);
  return (coming ?? (lookingBack ? next : undefined)) as MatchEvent<'delve'> | undefined;
}
