import type { ViewerState } from '@lairlands/protocol';
import { useSession, useShown } from '../session/useSession.ts';

/** A player may open their own match as a spectator, and must learn nothing by it. */
function playsAnother({ seats, view }: ViewerState): boolean {
  return seats.length > 0 && !view.outcome && view.players.filter(({ bot }) => !bot).length > 1;
}

/** Whether the match is on screen as a show: for its spectators, and for anyone in its replay. */
export function useOnShow(): boolean {
  const { mode, table } = useSession();
  return useShown(
    ({ viewerState: { viewer, view } }) =>
      viewer === 'spectator' && !!view.game && !!mode.hasShow?.(view) && !playsAnother(table.state),
  );
}
