import { facesPerson } from '@lairlands/protocol';
import { useSession, useShown } from '../session/useSession.ts';

/**
 * Whether the match is on screen as a show: for its spectators, and for anyone in its replay.
 * A player may open their own match as a spectator, and must learn nothing by it.
 */
export function useOnShow(): boolean {
  const { mode, table } = useSession();
  return useShown(
    ({ viewerState: { viewer, view } }) =>
      viewer === 'spectator' &&
      !!view.game &&
      !!mode.hasShow?.(view) &&
      !facesPerson(table.state.view, table.state.seats),
  );
}
