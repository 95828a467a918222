import type { Conquest } from '@lairlands/core/conquest';
import { useShown } from '../../match/session/useSession.ts';

/** Whether the end of a round is being played out. Only that and a lair fight come in frames. */
export function useStirring({ fight, foray }: Conquest): boolean {
  return useShown((shown) => shown.playing) && !fight && !foray;
}
